import { useEffect } from 'react';
import { useMatch } from 'react-router-dom';
import { BrowsePage } from '../features/browse/browse-page';
import { LoadDescriptors } from '../mutations/descriptor';
import { useAccount } from '../session/account';
import { useOptionalSession } from '../session/session';
import { noteFirstScreen } from '../ui/browser/first-screen';
import { deferred } from '../ui/loading/deferred';
import { loaderOf } from '../ui/loading/lazy-named';
import { PageSkeleton } from '../ui/loading/skeleton';
import { useLanguage } from '../words/language';
import { Gate } from './gate';
import { Shell } from './shell/shell';
import { START_PATH } from './start-path';

const OtherPages = deferred(() => import('./other-pages'), 'OtherPages', PageSkeleton);

/** Whatever queues work waits for the descriptors, and so for the engine that will send it. */
const loadDescriptors = loaderOf(async () => {
  const [descriptors] = await Promise.all([import('../registry/descriptors'), import('../sync/engine')]);
  return descriptors;
}, 'DESCRIPTORS');

function useCardsAreComing(): boolean {
  const { checking, identity } = useAccount();
  const me = useOptionalSession()?.me;
  return identity ? (me?.onboarded ?? !identity.expired) : checking;
}

export function AppRoutes() {
  const spoken = useLanguage();
  const atStart = useMatch(START_PATH) !== null;
  const waitsForCards = useCardsAreComing() && atStart;
  useEffect(() => {
    if (!waitsForCards) noteFirstScreen();
  }, [waitsForCards]);

  return (
    <LoadDescriptors value={loadDescriptors}>
      <Shell>
        {atStart ? (
          <Gate>
            <BrowsePage key={spoken} />
          </Gate>
        ) : (
          <OtherPages />
        )}
      </Shell>
    </LoadDescriptors>
  );
}
