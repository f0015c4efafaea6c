import type { NewToken, TokenAnswer } from '../../../shared/domain/tokens/answers';
import { TOKEN_LIMITS } from '../../../shared/domain/tokens/token';
import { momentLabel } from '../../domain/time/date-labels';
import { RequestDialog } from '../../forms/request-dialog';
import { request } from '../../queries/rest';
import { fetchAgain, useFetched } from '../../queries/use-fetched';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { CopyableLink } from '../../ui/copyable-link';
import { PasswordField } from '../../ui/fields/password-field';
import { TextField } from '../../ui/fields/text-field';
import { Checkbox } from '../../ui/fields/toggles';
import { DialogButton } from '../../ui/overlays/dialog-button';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { AccountRow, useRemoval } from './account-row';

const PATH = '/api/account/tokens';

function NewTokenDialog({ hasPassword, ...control }: DialogControl & { hasPassword: boolean }) {
  return (
    <RequestDialog
      {...control}
      title={t('New token')}
      submitLabel={t('Make Token')}
      start={{ name: '', readOnly: false, password: '' }}
      send={(values) => request<NewToken>('POST', PATH, values).finally(fetchAgain)}
      outcome={({ token }) => ({
        content: (
          <CopyableLink
            label={t('Your token')}
            url={token}
            copied={t('Token copied')}
            hint={t('It is shown only now. Keep it as secret as a password.')}
          />
        ),
      })}
    >
      {(form) => (
        <>
          <TextField
            label={t('token::Name')}
            hint={t('What will use it, so that you know which to revoke.')}
            maxLength={TOKEN_LIMITS.name}
            {...form.field('name')}
          />
          <Checkbox
            label={t('Read-only')}
            hint={t('It can read your data, and change nothing.')}
            {...form.field('readOnly')}
          />
          {hasPassword && <PasswordField label={t('Your password')} {...form.field('password')} />}
        </>
      )}
    </RequestDialog>
  );
}

function TokenRow({ token: { id, name, readOnly, usedAt } }: { token: TokenAnswer }) {
  const now = useNow();
  const removal = useRemoval(`${PATH}/${id}`, t('Token revoked'));
  return (
    <AccountRow
      title={
        <>
          <bdi className="wrap-anywhere">{name}</bdi> {readOnly && <Badge>{t('Read-only')}</Badge>}
        </>
      }
      text={
        usedAt ? t('Last used {date}.', { date: momentLabel(Date.parse(usedAt), now) }) : t('Not used yet.')
      }
      error={removal.error}
    >
      <Button
        variant="secondary"
        aria-label={t('Revoke {name}', { name })}
        busy={removal.busy}
        onClick={removal.run}
      >
        {t('Revoke')}
      </Button>
    </AccountRow>
  );
}

export function TokenRows({ hasPassword }: { hasPassword: boolean }) {
  const { data: tokens } = useFetched<TokenAnswer[]>(PATH);
  return (
    <>
      <AccountRow
        title={t('Personal tokens')}
        text={t(
          'For a script that calls the REST API as you. A new password, or signing out all other devices, revokes them all.',
        )}
      >
        <DialogButton label={t('New Token')} size="md">
          {(control) => <NewTokenDialog {...control} hasPassword={hasPassword} />}
        </DialogButton>
      </AccountRow>
      {tokens?.map((token) => (
        <TokenRow key={token.id} token={token} />
      ))}
    </>
  );
}
