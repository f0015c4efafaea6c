import { attachmentOf, filePath } from '../../../shared/domain/files/file';
import { pick } from '../../../shared/kernel/fields';
import { viewsOf, type Collection, type Viewed } from '../../../shared/registry/collections';
import { belongings } from '../../sync/belongings';
import type { Services } from '../../sync/services';
import { PushSubscriptionEntity } from '../alerts/entities';
import { FileEntity } from '../files/entities';
import { IdentityEntity } from '../people/entities';
import { ReportEntity } from '../trust/entities';
import { listDevices } from './devices';

const AGGREGATES_PER_READ = 500;

/** Through `publish`, so that the export holds nothing that the app would not show this user. */
async function everythingSeen(services: Services, userId: string): Promise<Viewed[]> {
  const seen: Viewed[][] = [];
  for (const which of [
    'profile',
    'tasks',
    'series',
    'edits',
    'conversations',
    'messages',
    'inbox',
  ] as const) {
    const aggregates = await belongings(services, which, userId);
    for (let from = 0; from < aggregates.length; from += AGGREGATES_PER_READ)
      seen.push(await services.reader.see(userId, aggregates.slice(from, from + AGGREGATES_PER_READ)));
  }
  return seen.flat();
}

/** One line for each kind of data. Other people's bids and addresses are left out, even where the user may see them. */
export async function exportData(services: Services, userId: string, origin: string, sid: string) {
  const em = services.database.em();
  const seen = await everythingSeen(services, userId);
  const all = <Name extends Collection>(collection: Name) => viewsOf(seen, collection);
  const posted = new Set(all('tasks').flatMap(({ id, creatorId }) => (creatorId === userId ? [id] : [])));
  const files = await em.find(FileEntity, { ownerId: userId, status: 'ready' });
  const reports = await em.find(ReportEntity, { reporterId: userId });
  const identities = await em.find(IdentityEntity, { userId });
  const subscriptions = await em.find(PushSubscriptionEntity, { userId });
  return {
    about:
      'Money is in cents, and times given as numbers are milliseconds since 1970 UTC. The links to files work while you are logged in.',
    exportedAt: new Date(services.clock()).toISOString(),
    profile: all('profiles')[0],
    tasks: all('tasks'),
    addresses: all('addresses').filter(({ id }) => posted.has(id)),
    bids: all('bids').filter(({ doerId }) => doerId === userId),
    agreements: all('agreements'),
    questions: all('questions').filter(({ askerId, taskId }) => askerId === userId || posted.has(taskId)),
    completionReports: all('proofs'),
    standingOrders: all('turns'),
    repeatingTasks: all('series'),
    otherVersions: all('editLogs').flatMap(({ taskId, others }) => others.map((one) => ({ taskId, ...one }))),
    reviews: all('reviews'),
    taskHistory: all('taskEvents').filter(({ actorId }) => actorId === userId),
    conversations: all('conversations'),
    messages: all('messages'),
    notifications: all('notifications'),
    files: files.map((file) => ({ ...attachmentOf(file), url: origin + filePath(file.id) })),
    reports: reports.map((report) => pick(report, ['kind', 'targetId', 'reason', 'details', 'createdAt'])),
    identities: identities.map((identity) => pick(identity, ['issuer', 'subject'])),
    pushSubscriptions: subscriptions.map((one) => pick(one, ['endpoint', 'userAgent', 'createdAt'])),
    devices: await listDevices(services, userId, sid),
  };
}
