import type { Transaction } from 'dexie';
import type { Refusal } from '../../../shared/values/refusals/refusal';
import type { Instant } from '../../../shared/values/time/time';
import { codedRefusal, codedSentence } from '../../../shared/words/stored-english';
import type { Upload } from '../file-tables';

interface Refused {
  refusal: Refusal;
  time: Instant;
}

/** Release 0.2.0 kept in English why work and files were refused. What the server holds comes again by sync. */
export async function codeRefusals(transaction: Transaction): Promise<void> {
  const [notSent, uploads] = [transaction.table<Refused>('notSent'), transaction.table<Upload>('uploads')];
  for (const entry of await notSent.toArray())
    await notSent.put({ ...entry, refusal: codedRefusal(entry.refusal, entry.time) });
  for (const upload of await uploads.toArray())
    if (upload.reason) await uploads.put({ ...upload, reason: codedSentence(upload.reason) });
}
