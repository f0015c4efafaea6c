import { filesIn } from '../../../shared/domain/files/files-in';
import { withJudgedFile } from '../../../shared/domain/files/holders';
import { publish } from '../../../shared/kernel/row-set';
import { DAY } from '../../../shared/values/time/time';
import type { Services } from '../../sync/services';
import { isEvidence } from './access';
import { FileEntity } from './entities';
import { removeBytes } from './receive';
import { sweepParts } from './stored-parts';

/** Long enough to undo the removal of a photo. */
const DROPPED_KEPT = DAY;

/** Tells everything that was waiting for a file how it turned out. */
export async function settleFile({ database, writer }: Services, id: string): Promise<void> {
  const { attachedTo = [] } = (await database.em().findOne(FileEntity, { id })) ?? {};
  for (const holder of attachedTo) {
    await writer.transact([{ writes: [holder], reads: [{ kind: 'file', id }] }], (batch) => {
      const file = batch.rows.get('files', id);
      if (file) batch.apply(withJudgedFile(batch.rows, holder, file));
    });
  }
}

/** Deletes a file that nothing shows, and gives up on one that is shown but never arrived. */
async function checkFile(services: Services, id: string): Promise<void> {
  const { database, reader, writer, clock } = services;
  const listed = await database.em().findOne(FileEntity, { id });
  if (!listed || (await isEvidence(reader, id))) return;
  const unused = await writer.transact(
    [{ writes: [{ kind: 'file', id }], reads: listed.attachedTo }],
    (batch) => {
      const file = batch.rows.get('files', id);
      if (file?.attachedTo.length !== listed.attachedTo.length) return undefined;
      const shown = file.attachedTo.some((holder) =>
        publish(batch.rows, holder).flatMap(filesIn).includes(id),
      );
      // Marked as failed first, so that nothing serves it while its bytes go, and a crash leaves it to be checked again.
      const status = shown && file.status === 'ready' ? 'ready' : 'failed';
      batch.apply({
        changes: { files: [{ ...file, status, checkAt: shown ? null : clock() }] },
        events: shown && status !== file.status ? [{ type: 'file-judged', fileId: id }] : [],
      });
      return shown ? undefined : file;
    },
  );
  if (!unused) return;
  if (unused.digest) await removeBytes(services, unused);
  await database.em().nativeDelete(FileEntity, { id, status: 'failed' });
}

/** ID documents and the files of a deleted account go at once. Others wait, in case they are put back. */
export async function releaseFiles(services: Services, ids: string[]): Promise<void> {
  const { rows } = await services.database.pool.query<{ id: string; urgent: boolean }>(
    `update file set check_at = $2 from profile where profile.id = owner_id and file.id = any($1)
     returning file.id, is_document or profile.status = 'deleted' as urgent`,
    [ids, new Date(services.clock() + DROPPED_KEPT)],
  );
  for (const { id, urgent } of rows) if (urgent) await checkFile(services, id);
}

export async function sweepFiles(services: Services): Promise<void> {
  await sweepParts(services);
  const due = await services.database
    .em()
    .find(FileEntity, { checkAt: { $lte: services.clock() } }, { fields: ['id'] });
  for (const { id } of due) await checkFile(services, id);
}
