import { EventEmitter, once } from 'node:events';
import { Duplex, Readable, Writable } from 'node:stream';
import { openNameless } from './spool';

const PIECE_BYTES = 64 * 1024;

/** Takes bytes as fast as they are made, and keeps them on disk for a reader who may be slow. */
export async function spooledStream(folder: string): Promise<Duplex> {
  const file = await openNameless(folder);
  const news = new EventEmitter();
  const state = { stored: 0, ended: false };

  const writable = new Writable({
    writev(chunks, done) {
      const bytes = Buffer.concat(chunks.map(({ chunk }) => chunk as Buffer));
      file.writeFile(bytes).then(() => {
        state.stored += bytes.length;
        news.emit('news');
        done();
      }, done);
    },
  }).once('close', () => {
    state.ended = true;
    news.emit('news');
  });

  async function* pieces() {
    for (let sent = 0; sent < state.stored || !state.ended;) {
      if (sent === state.stored) await once(news, 'news');
      else {
        const piece = Buffer.alloc(Math.min(PIECE_BYTES, state.stored - sent));
        sent += (await file.read(piece, 0, piece.length, sent)).bytesRead;
        yield piece;
      }
    }
  }

  const readable = Readable.from(pieces(), { objectMode: false });
  return Duplex.from({ writable, readable }).once('close', () => void file.close());
}
