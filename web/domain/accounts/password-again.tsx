import type { AccountAnswer } from '../../../shared/domain/accounts/answers';
import type { FieldProps } from '../../forms/use-form';
import { useFetched } from '../../queries/use-fetched';
import { useMe } from '../../session/session';
import { PasswordField } from '../../ui/fields/password-field';
import { Notice } from '../../ui/notice';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';

/** For a `RequestDialog`, which keeps no draft. A drafted form or the outbox would put the password on disk. */
export function PasswordAgain(field: FieldProps<string> & { hint?: string }) {
  const { email } = useMe();
  const { data: account } = useFetched<AccountAnswer>('/api/account');
  if (account?.hasPassword === false)
    return (
      <Notice tone="warning" title={t('This needs a password, and your account has none yet')}>
        <TextLink to="/settings#login">{t('Set a password')}</TextLink>
      </Notice>
    );
  return (
    <>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField
        label={t('Your password')}
        hint={t('We ask again because this is about money.')}
        {...field}
      />
    </>
  );
}
