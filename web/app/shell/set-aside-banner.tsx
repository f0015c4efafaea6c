import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { useQuery } from '../../queries/use-query';
import { useSession } from '../../session/session';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { OnDemand, useOverlay } from '../../ui/loading/on-demand';
import { rich } from '../../words/rich';
import { t } from '../../words/t';

const SetAsideDialog = lazyNamed(
  () => import('../../features/sync-status/set-aside-dialog'),
  'SetAsideDialog',
);

/** Offers the work that was set aside, once the first sync has shown which of it never arrived. */
export function SetAsideBanner({ onDraftsBack }: { onDraftsBack: () => void }) {
  const { meta } = useSession();
  const count = useQuery((replica) => replica.setAside.count(), []) ?? 0;
  const review = useOverlay();
  const { pathname, state } = useLocation() as { pathname: string; state: unknown };
  const atLogin = pathname === '/login';
  // Another tab may end the first sync before this one has seen it begin.
  const [justLoggedIn, setJustLoggedIn] = useState(false);
  if ((atLogin || meta?.syncedAt === null) && !justLoggedIn) setJustLoggedIn(true);
  const due = count > 0 && Boolean(meta?.syncedAt);

  // Leaving the login page, or home for Today or Browse, would close it again.
  const arrived = !atLogin && (pathname !== '/' || state !== null);

  const show = useEffectEvent(review.show);
  useEffect(() => {
    if (due && justLoggedIn && arrived) show();
  }, [due, justLoggedIn, arrived]);

  return (
    <>
      {due && (
        <Banner
          tone="warning"
          actions={
            <Button size="sm" aria-haspopup="dialog" onClick={review.show}>
              {t('verb::Review')}
            </Button>
          }
        >
          {rich(
            '<b>{count, plural, one {# unsent item} other {# unsent items}}</b> from before this device was signed out.',
            { count, b: (words) => <strong className="font-semibold">{words}</strong> },
          )}
        </Banner>
      )}
      <OnDemand
        overlay={SetAsideDialog}
        given={{ onDraftsBack }}
        open={review.open && due}
        onClose={review.onClose}
      />
    </>
  );
}
