import { useAccount } from '../../session/account';
import { useLinkAndReturn, useOnAccountScreen } from '../../features/sign-in/return-path';
import { ButtonLink } from '../../ui/button';
import { Banner } from '../../ui/banner';
import { t } from '../../words/t';

export function ExpiredBanner() {
  const { identity } = useAccount();
  const linkTo = useLinkAndReturn();
  const onAccountScreen = useOnAccountScreen();
  if (!identity?.expired || onAccountScreen) return null;
  return (
    <Banner
      tone="warning"
      actions={
        <ButtonLink size="sm" to={linkTo('/login')}>
          {t('Log In Again')}
        </ButtonLink>
      }
    >
      <strong className="font-semibold">{t('Your login has expired.')}</strong> {t('Unsent work is kept.')}
    </Banner>
  );
}
