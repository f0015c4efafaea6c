import { useAccount } from '../../session/account';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

/** Why this device was signed out from elsewhere. It names nobody, since a stranger may be holding it. */
export function TurnedAwayNotice() {
  const { former, config } = useAccount();
  const user = former?.find(({ turnedAway }) => turnedAway);
  if (!user) return null;
  const email = config?.supportEmail;

  if (user.ended === 'deleted')
    return (
      <Notice title={t('This account has been deleted')}>
        {t('Its data and any unsent work have been removed from this device.')}
      </Notice>
    );
  const suspended = user.ended === 'suspended';
  const title = suspended
    ? t('This account has been suspended')
    : t('This device was signed out from elsewhere');
  const sentences = [
    suspended &&
      (email
        ? t('Ask an admin at {email} about it. This device was signed out.', { email })
        : t('Ask an admin about it. This device was signed out.')),
    t('device::What it had downloaded has been removed.'),
    user.left === 'unsent' && t('Unsent work is kept hidden, for its owner to review after logging in here.'),
  ];
  return (
    <Notice tone="warning" title={title}>
      {sentences.filter(Boolean).join(' ')}
    </Notice>
  );
}
