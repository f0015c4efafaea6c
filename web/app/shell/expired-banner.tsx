import { useAccount } from '../../session/account';
import { useLinkAndReturn, useOnAccountScreen } from '../../features/sign-in/return-path';
import { ButtonLink } from '../../ui/button';
import { Banner } from '../../ui/banner';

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
          Log in again
        </ButtonLink>
      }
    >
      <strong className="font-semibold">Your login has expired.</strong> Unsent work is kept.
    </Banner>
  );
}
