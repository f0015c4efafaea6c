import { LockKeyhole } from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { MessagePage } from '../../ui/empty-state';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { useSwitch } from './use-accounts';

const OWNERS_PAGES = [
  /^\/(profile|settings|test-settings|earnings|my-bids|admin)\/?(\?|$)/,
  /^\/notifications.*tab=preferences/,
  /^\/messages\/?\?(?!.*task=).*user/,
];

/** The pages of a person's account, of their work as a doer, and of their threads that are about no task. */
export const isOwnersPage = (address: string) => OWNERS_PAGES.some((page) => page.test(address));

/** Stands in for such a page while the user is acting for someone. */
export function OwnerOnly() {
  const { pathname, search } = useLocation();
  const switchTo = useSwitch();
  return (
    <MessagePage
      icon={LockKeyhole}
      title={t('Only {name} can open this', { name: fullName(useMe()) })}
      text={t(
        'Their profile, settings, earnings and personal messages stay their own. Yours are in your own account.',
      )}
      action={
        <Button onClick={() => void switchTo(undefined, pathname + search)}>
          {t('Switch to My Account')}
        </Button>
      }
    />
  );
}
