import { auditEntriesTable } from '../domain/admin/audit';
import { notificationsCollection } from '../domain/alerts/notification';
import { raiseAlerts } from '../domain/alerts/raise';
import { bidsCollection } from '../domain/bids/bid';
import { bidCountsView } from '../domain/bids/bid-count';
import { conversationsCollection } from '../domain/chat/conversation';
import { messagesCollection } from '../domain/chat/message';
import { editLogsCollection } from '../domain/edits/edit-log';
import { filesTable } from '../domain/files/file';
import { agreementsCollection } from '../domain/hires/agreement';
import { proofsCollection } from '../domain/hires/proof';
import { cardsView } from '../domain/people/card';
import { observePeople } from '../domain/people/events';
import { profilesCollection } from '../domain/people/profile';
import { namesView } from '../domain/people/tag';
import { questionsCollection } from '../domain/questions/question';
import { publicReviewsView, reviewsCollection } from '../domain/reviews/review';
import { seriesCollection } from '../domain/series/series';
import { addressesCollection } from '../domain/tasks/address';
import { observeTasks } from '../domain/tasks/events';
import { taskEventsCollection } from '../domain/tasks/history';
import { tasksCollection } from '../domain/tasks/task';
import { turnsCollection } from '../domain/tasks/turn';
import { observeTakeDowns } from '../domain/trust/events';
import { reportsTable } from '../domain/trust/report';
import { fieldNames } from '../kernel/fields';
import { defineModel } from '../kernel/model';
import { replicasCollection } from '../protocol/replica';

export const MODEL = defineModel(
  [
    addressesCollection,
    agreementsCollection,
    auditEntriesTable,
    bidCountsView,
    bidsCollection,
    cardsView,
    conversationsCollection,
    editLogsCollection,
    filesTable,
    messagesCollection,
    namesView,
    notificationsCollection,
    profilesCollection,
    proofsCollection,
    publicReviewsView,
    questionsCollection,
    replicasCollection,
    reportsTable,
    reviewsCollection,
    seriesCollection,
    taskEventsCollection,
    tasksCollection,
    turnsCollection,
  ],
  [observePeople, observeTasks, observeTakeDowns, raiseAlerts],
);

export const COLLECTIONS = fieldNames(MODEL.views);
