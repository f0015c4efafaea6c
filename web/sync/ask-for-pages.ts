import { PAGE_BYTES } from '../../shared/protocol/constants';
import { isUserFeed } from '../../shared/protocol/feeds';
import type { SyncAnswer } from '../../shared/protocol/protocol';
import { call, callerOf, Unreachable, type Fetch } from '../http/http';
import type { Replica } from '../replica/replica';
import { isSyncAnswer } from './is-answer';

const FIRST_BYTES = 2 * PAGE_BYTES.usual;

/** What each replica's link has lately been able to carry. */
const sizes = new WeakMap<Replica, number>();

export const bytesAtOnce = (replica: Replica) => sizes.get(replica) ?? FIRST_BYTES;

/** A link that is down fails sooner than this, and says nothing of its speed. */
const AT_ONCE_MS = 1000;

/** A page should take a few seconds at most, since a cut loses all of it. */
const growthAfter = (ms: number) => (ms < 500 ? 4 : ms < 1500 ? 2 : ms < 4000 ? 1 : 0.5);

/** A push or a pull, with pages as large as the link can carry. One that is asked for ahead need not be awaited. */
export function askForPages(
  replica: Replica,
  send: Fetch,
  path: string,
  request: object,
): Promise<SyncAnswer> {
  const pageBytes = bytesAtOnce(replica);
  const scale = (by: number, most = PAGE_BYTES.most) =>
    sizes.set(replica, Math.min(most, Math.max(PAGE_BYTES.least, Math.round(pageBytes * by))));
  const started = performance.now();
  const answering = call(send, path, isSyncAnswer, { ...callerOf(replica), ...request, pageBytes });
  answering.then(
    ({ more, pages }) => {
      // Only a full page shows that the link is fast. One that has public rows after the user's own is kept short.
      const full = more && (pages.length === 1 || !pages.some(({ feed }) => isUserFeed(feed)));
      scale(
        growthAfter(performance.now() - started),
        full ? PAGE_BYTES.most : Math.max(pageBytes, FIRST_BYTES),
      );
    },
    (error: unknown) => {
      if (error instanceof Unreachable && (error.how === 'cut' || performance.now() - started > AT_ONCE_MS))
        scale(1 / 4);
    },
  );
  return answering;
}
