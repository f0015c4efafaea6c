import type { Dexie, Transaction } from 'dexie';
import { DEFAULT_ALERT_SETTINGS } from '../../shared/domain/alert-settings/settings';
import type { Agreement } from '../../shared/domain/hires/agreement';
import { NEW_JOB } from '../../shared/domain/hires/job';
import { totalAsOf } from '../../shared/domain/hires/paid';
import { BLANK_PROOF } from '../../shared/domain/hires/proof';
import { NOT_VERIFIED } from '../../shared/domain/people/verification';
import type { Collection, Views } from '../../shared/registry/collections';
import { indexedFields } from './indexed-fields';
import { narrowQueuedEdits } from './narrow-queued-edits';
import type { Stored } from './stored';

const INDEXES: Record<Collection, string[]> = {
  profiles: [],
  cards: [],
  names: [],
  tasks: ['own', 'view.invitedDoerId', '[view.status+view.createdAt]'],
  bidCounts: [],
  addresses: [],
  bids: ['view.taskId', 'view.doerId'],
  agreements: ['view.taskId', 'view.reviewsCloseAt', '[view.doerId+view.status]'],
  reviews: ['view.taskId'],
  publicReviews: ['view.revieweeId'],
  taskEvents: ['view.taskId'],
  questions: ['view.taskId'],
  proofs: ['view.taskId'],
  turns: ['view.taskId'],
  series: [],
  editLogs: [],
  conversations: ['view.lastMessageAt'],
  messages: ['[view.conversationId+view.position]'],
  notifications: ['view.createdAt'],
  replicas: [],
};

export const COLLECTIONS = Object.keys(INDEXES) as Collection[];

const TABLES = {
  ...Object.fromEntries(
    COLLECTIONS.map((table) => [table, ['id', 'waiting', '*files', ...INDEXES[table]].join()]),
  ),
  outbox: '++n, *aggregates',
  notSent: 'n, *aggregates',
  cursors: 'feed',
  meta: 'key',
  lookups: 'key, at',
  drafts: 'key',
  setAside: '++id',
  fileBytes: '',
  uploads: 'id',
  cachedFiles: 'key',
  filePins: 'key',
};

/** Raise it with any change to the tables above or the fields below. Dexie adds what is missing. */
const VERSION = 8;

/** The fields that views have gained, so that rows stored by an older release can be shown with no network. */
const ADDED_FIELDS: { [Name in Collection]?: Partial<Views[Name]> } = {
  profiles: {
    status: 'active',
    pendingEmail: '',
    invited: false,
    creatorRatingTotal: 0,
    creatorReviewCount: 0,
    profilePrivacy: 'public',
    phonePrivacy: 'private',
    picture: null,
    portfolio: [],
    blocked: [],
    favourites: [],

    ...NOT_VERIFIED,
    ...DEFAULT_ALERT_SETTINGS,
  },
  cards: {
    pictureId: null,
    portfolio: [],
    phone: '',
    chekrScore: null,
    limited: false,
    asCreator: { rating: 0, reviewCount: 0 },
  },
  tasks: { images: [], removed: false, checklist: [], offerEndsAt: null },
  bids: { counters: [], validUntil: null },
  agreements: NEW_JOB,
  reviews: { removed: false },
  taskEvents: { slot: null, writtenAt: null },
  proofs: BLANK_PROOF,
  messages: { attachments: [], removed: false, writtenAt: null },
};

function withAddedFields(collection: Collection, stored: { id: string }) {
  const view = { ...ADDED_FIELDS[collection], ...stored };
  if (!('task' in view)) return view;
  const job = view as Agreement;
  const paid = job.paid && { ...{ amount: totalAsOf(job, job.paid.at) }, ...job.paid };
  return { ...view, task: { checklist: [], ...view.task }, paid };
}

async function addFields(transaction: Transaction, userId: string): Promise<void> {
  for (const collection of COLLECTIONS) {
    await transaction
      .table<Stored<{ id: string }>>(collection)
      .toCollection()
      .modify((row) => {
        for (const holder of [row, row.cached, ...Object.values(row.copies)])
          if (holder) holder.view = withAddedFields(collection, holder.view);
        Object.assign(row, indexedFields(userId, collection, row.view));
      });
  }
}

export function declareVersions(replica: Dexie, userId: string): void {
  replica
    .version(VERSION)
    .stores(TABLES)
    .upgrade(async (transaction) => {
      await addFields(transaction, userId);
      await narrowQueuedEdits(transaction, userId);
    });
}
