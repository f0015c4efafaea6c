import { CloudOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { AS_VISITOR } from '../../../shared/domain/public-pages/paths';
import { useAccount } from '../../session/account';
import { Button } from '../../ui/button';
import { MessagePage } from '../../ui/empty-state';
import { PageSkeleton } from '../../ui/loading/skeleton';
import { t } from '../../words/t';

/** The service worker, or the cookie of a login that has ended, brought a visitor to the app. */
function ToServersPage() {
  // If the app answers even that address, going there again would never end.
  const [failed, setFailed] = useState(() => new URLSearchParams(location.search).has(AS_VISITOR));
  useEffect(() => {
    if (failed) return;
    const address = new URL(location.href);
    address.searchParams.set(AS_VISITOR, '1');
    // Asked first, so that with no signal the browser's own error does not replace the app.
    fetch(address, { method: 'HEAD' }).then(
      () => location.pathname === address.pathname && location.replace(address),
      () => setFailed(true),
    );
  }, [failed]);
  if (!failed) return <PageSkeleton />;
  return (
    <MessagePage
      icon={CloudOff}
      title={t('This page needs a connection')}
      text={t('Cannot reach the server. Check your connection and try again.')}
      action={<Button onClick={() => setFailed(false)}>{t('Try Now')}</Button>}
    />
  );
}

/** The app's side of a public page's address. Its children are for members. */
export function PublicAddress({ children }: { children: ReactNode }) {
  const { identity, checking } = useAccount();
  if (identity) return children;
  return checking ? <PageSkeleton /> : <ToServersPage />;
}
