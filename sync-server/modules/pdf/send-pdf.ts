import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { personAggregate } from '../../../shared/domain/people/profile';
import { PDF_TYPE, photosIn, type PdfDocument } from '../../../shared/pdf/document';
import { writePdf } from '../../../shared/pdf/write-pdf';
import { MINUTE } from '../../../shared/values/time/time';
import { isTimeZone } from '../../../shared/values/time/zones';
import { phrase } from '../../../shared/values/words/phrase';
import { foundByStatus, type Edition } from '../../../shared/words/pdf/edition';
import { perServer } from '../../api/per-server';
import { requireDisk } from '../../api/require-disk';
import type { Call, RawAnswer } from '../../api/route';
import { spoolFor } from '../../api/spool-for';
import { ApiError } from '../../platform/http/api-error';
import { TURN_MS } from '../../platform/memory/budget';
import { holdFor, MADE_FILES } from '../../platform/memory/budgets';
import { readerFor } from '../../platform/words/readers';
import type { Services } from '../../sync/services';
import { brandOf } from '../brand/brand';
import { atMost } from '../../api/at-most';
import { FileEntity } from '../files/entities';
import { storageKey } from '../files/receive';

type PdfCall = Call<string, { timeZone?: string }>;

export const PDF_ANSWER: RawAnswer<Readable> = {
  mediaTypes: [PDF_TYPE],
  send(ctx, stream) {
    ctx.type = PDF_TYPE;
    ctx.body = stream;
  },
};

/** Twice what 500 photos take at 30 kB/s. A client that reads slower than that is cut off. */
const LONGEST_MS = 30 * MINUTE;

/** More than a photo takes in a PDF. */
const PHOTO_BYTES = 200_000;

const turnsOf = perServer(() => atMost(8, TURN_MS));

async function editionFor({ ctx, services, userId, query }: PdfCall): Promise<Edition> {
  const profile = (await services.reader.rows([personAggregate(userId)])).get('profiles', userId);
  const timeZone = query.timeZone || (profile?.timeZone ?? 'UTC');
  if (!isTimeZone(timeZone)) throw new ApiError(400, 'invalid', phrase('api.bad-zone'));
  const { clock, site } = services;
  return {
    reader: readerFor(ctx),
    timeZone,
    now: clock(),
    brand: await brandOf(site.current),
    find: foundByStatus,
  };
}

/** Gives the function that writes the PDF, in small steps. */
async function prepare({ reader, storage }: Services, document: PdfDocument) {
  // Loaded at the first PDF, since it would slow every start.
  const { TOOLKIT, shrinkPhoto } = await import('./press');
  const ids = photosIn(document).map(({ id }) => id);
  const files = await reader.em().find(FileEntity, { id: ids, status: 'ready', kind: 'image' });
  const keys = new Map(files.map((file) => [file.id, storageKey(file, 'full')]));
  return (out: Writable, signal: AbortSignal) =>
    writePdf(document, {
      ...TOOLKIT,
      write: (chunk) => out.write(chunk),
      async jpegOf(id, fit) {
        const key = keys.get(id);
        const stored = key && (await storage.get(key));
        return stored ? shrinkPhoto(stored, fit) : null;
      },
      async pause() {
        await setImmediate();
        signal.throwIfAborted();
        if (out.writableNeedDrain) await once(out, 'drain', { signal });
      },
    });
}

/**
 * Waits for the caller's turn, and gives the stream for `PDF_ANSWER`. `describe` may refuse. It must name only photos
 * that the caller may see. A failure after that cuts the connection, so that half a file is never taken for the whole.
 */
export async function sendPdf(
  call: PdfCall,
  describe: (edition: Edition) => Promise<PdfDocument>,
): Promise<Readable> {
  const { ctx, services, userId } = call;
  await holdFor(ctx.res, MADE_FILES, userId, 1);
  // Through the disk, so that a slow reader does not keep a turn.
  const out = await spoolFor(call);
  const gone = new AbortController();
  const tooSlow = setTimeout(() => out.destroy(), LONGEST_MS);
  out.once('close', () => {
    clearTimeout(tooSlow);
    gone.abort();
  });

  return new Promise((answer, refuse) => {
    turnsOf(services)(async () => {
      if (out.destroyed) return answer(out);
      const document = await describe(await editionFor(call));
      const photos = photosIn(document).length;
      if (photos) await requireDisk(services, photos * PHOTO_BYTES);
      const write = await prepare(services, document);
      const { fileName } = document;
      ctx.attachment(fileName, { fallback: fileName.normalize('NFD').replace(/[^ -~]/g, '') });
      answer(out);
      try {
        await write(out, gone.signal);
        out.end();
      } catch (err) {
        if (!gone.signal.aborted) services.log.error({ err }, 'A PDF failed');
        out.destroy();
      }
    }).catch(refuse);
  });
}
