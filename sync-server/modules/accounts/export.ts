import type { Readable } from 'node:stream';
import { exportAnswer } from '../../../shared/domain/accounts/answers';
import { callOffReasonOf, noteOf } from '../../../shared/domain/hires/call-off-reason';
import { personAggregate } from '../../../shared/domain/people/profile';
import { visibleTo } from '../../../shared/domain/people/visible-to';
import type { Aggregate } from '../../../shared/kernel/aggregate';
import { together } from '../../../shared/kernel/effects';
import { exportFrom } from '../../../shared/kernel/model';
import type { Viewed } from '../../../shared/kernel/names';
import { englishCategory } from '../../../shared/values/categories/names';
import { englishName } from '../../../shared/values/input/any-language';
import { recode } from '../../../shared/values/recode/recode';
import type { Reader } from '../../../shared/values/words/message';
import { alertWords } from '../../../shared/words/alerts';
import { contentWords, excerptWords } from '../../../shared/words/chat';
import { say } from '../../../shared/words/say';
import { sayChange } from '../../../shared/words/say-refusal';
import { wordsFor } from '../../api/answer-words';
import { requireDisk } from '../../api/require-disk';
import type { Call } from '../../api/route';
import { shapeAnswer } from '../../api/shape-answer';
import { spoolFor } from '../../api/spool-for';
import { holdFor, MADE_FILES, MB, withMemory } from '../../platform/memory/budgets';
import { JsonOnDisk } from '../../platform/memory/json-on-disk';
import { sessionId } from '../../platform/sessions/sessions';
import { originOf } from '../../platform/settings/own-address';
import { readerFor } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { listDevices } from './devices';
import { exportOwnRows } from './own-rows';

const AGGREGATES_PER_READ = 100;
const READ_BYTES = 32 * MB;

/** A download is read without the app, so its codes come with their words. */
function worded(row: Viewed, reader: Reader): Viewed {
  if (row.collection === 'notifications')
    return { ...row, view: { ...row.view, ...alertWords(row.view, reader) } };
  if (row.collection === 'messages')
    return { ...row, view: { ...row.view, content: contentWords(row.view.content, reader) } };
  if (row.collection === 'taskEvents') {
    const changes = row.view.changes.map((change) => sayChange(change, reader));
    return { ...row, view: { ...row.view, changes, note: say(noteOf(row.view), reader) } };
  }
  if (row.collection === 'agreements')
    return { ...row, view: { ...row.view, calledOffReason: say(callOffReasonOf(row.view), reader) } };
  if (row.collection === 'series')
    return { ...row, view: { ...row.view, stoppedBecause: say(row.view.stoppedBecause, reader) } };
  if (row.collection === 'editLogs') {
    const others = row.view.others.map((other) => ({ ...other, label: say(other.label, reader) }));
    return { ...row, view: { ...row.view, others } };
  }
  if (row.collection !== 'conversations') return row;
  const lastMessage = { ...row.view.lastMessage, content: excerptWords(row.view.lastMessage, reader) };
  return { ...row, view: { ...row.view, lastMessage } };
}

/** The aggregates that name a person, with messages by thread and alerts by time. */
async function inReadingOrder({ database, store }: Services, userId: string): Promise<Aggregate[]> {
  let aggregates = await store.concerning(database.pool, userId);
  const orders = { message: 'conversation_id, position', notification: 'created_at' };
  for (const [kind, order] of Object.entries(orders)) {
    const { rows } = await database.pool.query<Aggregate>(
      `select '${kind}' as kind, id from ${kind} where id = any($1) order by ${order}`,
      [aggregates.filter((one) => one.kind === kind).map(({ id }) => id)],
    );
    aggregates = aggregates.filter((one) => one.kind !== kind).concat(rows);
  }
  return aggregates;
}

/** Each collection says what of it is exported. Views go through `publish`, so it shows no more than the app would. */
async function exportOf({ ctx, services, userId }: Call, some: Aggregate[]) {
  const { store, reader, settings, site } = services;
  const [origin, owner] = [originOf(ctx, settings), readerFor(ctx)];
  const rows = await reader.rows([...some, personAggregate(userId)]);
  const seen = visibleTo(userId, rows, some).map((row) => worded(row, owner));
  const unpublished = some.filter(({ kind }) => !store.model.publishers[kind]);
  const { changes } = together(...unpublished.map((one) => ({ changes: rows.of(one) })));
  return recode(exportFrom(store.model, changes, { userId, origin, seen }), ({ list }, code) =>
    list === 'category' ? englishCategory(site.current.categories, code) : englishName(list, code),
  );
}

/** Reads a few aggregates at a time, and gathers each list on disk, so that an account of any size takes little memory. */
export async function exportData(call: Call): Promise<Readable> {
  const { ctx, services, userId } = call;
  await holdFor(ctx.res, MADE_FILES, userId, 1);
  const json = new JsonOnDisk(() => spoolFor(call));
  const { t } = readerFor(ctx);
  const head = {
    about: t(
      'Money is in cents, and times given as numbers are milliseconds since 1970 UTC. The links to files work while you are logged in.',
    ),
    exportedAt: services.clock(),
    devices: await listDevices(services, userId, sessionId(ctx)),
  };
  await json.add(shapeAnswer(exportAnswer, head, wordsFor(ctx), []) as object);
  const aggregates = await inReadingOrder(services, userId);
  for (let from = 0; from < aggregates.length && !ctx.res.closed; from += AGGREGATES_PER_READ) {
    if (json.bytes > READ_BYTES) await requireDisk(services, READ_BYTES);
    const some = aggregates.slice(from, from + AGGREGATES_PER_READ);
    await withMemory(userId, READ_BYTES, async () => json.add(await exportOf(call, some)));
  }
  await json.add(await exportOwnRows(services.database, userId));
  return json.read();
}
