import * as z from 'zod/mini';
import { filePath } from '../../shared/domain/files/file';
import { callerOf, parseJson, ServerError, Unreachable } from '../http/http';
import type { Upload } from '../replica/file-tables';
import type { Replica } from '../replica/replica';
import { claimUpload, endAttempt, noteProgress, uploadBytes } from '../replica/uploads';
import type { PutFile } from './put-file';

type Verdict = Pick<Upload, 'state' | 'reason'>;

const PROGRESS_MS = 600;
const BUSY_MS = 1000;

const accepted = z.object({ status: z.literal('ready') });
const refusal = z.object({ code: z.string(), message: z.string() });
const FINAL_CODES = ['bad-file', 'too-large', 'conflict', 'forbidden'];

const refused = (reason: string): Verdict => ({ state: 'refused', reason });

/** Throws when the answer settles nothing. */
function verdictIn({ status, text }: { status: number; text: string }): Verdict {
  const json = parseJson(text);
  if (status === 200 && accepted.safeParse(json).success) return { state: 'uploaded' };
  const { data } = refusal.safeParse(json);
  if (data && FINAL_CODES.includes(data.code)) return refused(data.message);
  // From a proxy in front of the server.
  if (status === 413) return refused('The server does not accept a file this large.');
  throw data ? new ServerError(status, data.message) : new Unreachable();
}

async function attempt(replica: Replica, put: PutFile, { id, kind, name }: Upload): Promise<Verdict> {
  const bytes = await uploadBytes(replica, id);
  if (!bytes) return refused('This file is no longer on this device.');
  const { protocol, ...caller } = callerOf(replica);
  const query = new URLSearchParams({
    protocol: String(protocol),
    ...caller,
    ...(kind === 'pdf' && { name }),
  });
  let share = 0;
  const reporting = setInterval(() => {
    noteProgress(replica, id, share).catch(() => undefined);
  }, PROGRESS_MS);
  try {
    return verdictIn(await put(`${filePath(id)}?${query}`, bytes, (sent) => (share = sent)));
  } finally {
    clearInterval(reporting);
  }
}

/** Uploads files one by one until none waits. It rejects when it should be tried again. */
export async function drainUploads(replica: Replica, put: PutFile): Promise<void> {
  for (let next = await claimUpload(replica); next; next = await claimUpload(replica)) {
    if (next === 'busy') {
      // That tab may close, and a service worker that gave up now would not be woken for minutes.
      await new Promise((resolve) => setTimeout(resolve, BUSY_MS));
      continue;
    }
    let verdict: Verdict | undefined;
    try {
      verdict = await attempt(replica, put, next);
    } finally {
      await endAttempt(replica, next.id, verdict);
    }
  }
}
