import { useLocation } from 'react-router-dom';
import { attentionAt, readWaiting } from '../domain/attention/use-attention';
import { useQuery } from '../queries/use-query';
import { useAccount } from '../session/account';
import { useFirstSync, useNow } from '../session/session';
import { lazyNamed } from '../ui/loading/lazy-named';
import { PageSkeleton } from '../ui/loading/skeleton';
import { Gate } from './gate';
import { readOwnCursor } from './quiet';
import { START_PATH } from './start-path';
import { Redirect } from '../ui/browser/redirect';

const LandingPage = lazyNamed(() => import('../features/landing/landing-page'), 'LandingPage');

export const ToToday = () => <Redirect to="/today" />;

/** A new device waits until its user's own rows have come, so that no screen is shown and then taken away. */
function Opening() {
  const now = useNow();
  const firstSync = useFirstSync();
  const [waiting, cursor] =
    useQuery((replica) => Promise.all([readWaiting(replica), readOwnCursor(replica)]), []) ?? [];
  const attention = waiting && attentionAt(waiting, now);
  // A newcomer arrives with their profile still on its way, which is nothing to look at.
  const isLaunch = useLocation().key === 'default';
  if (isLaunch ? attention?.any : waiting?.hasJobs || attention?.count) return <ToToday />;
  return !waiting || (firstSync && (!cursor || cursor.behind)) ? (
    <PageSkeleton />
  ) : (
    <Redirect to={START_PATH} />
  );
}

/** A member gets the landing page only by the logo's link, and otherwise Today or Browse. */
export function HomePage() {
  const { identity } = useAccount();
  const { state } = useLocation() as { state: unknown };
  if (!identity || state === 'logo') return <LandingPage />;
  return (
    <Gate>
      <Opening />
    </Gate>
  );
}
