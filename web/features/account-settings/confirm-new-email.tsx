import { useSearchParams } from 'react-router-dom';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useForm } from '../../forms/use-form';
import { refusalOf } from '../../queries/refusal-of';
import { useRest } from '../../queries/rest';
import { useMe } from '../../session/session';
import { ConfirmDialog } from '../../ui/form-dialog';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

/** Opened by the link that was mailed to the new address. */
export function ConfirmNewEmail() {
  const { pendingEmail } = useMe();
  const [params, setParams] = useSearchParams();
  const token = params.get('token');
  const rest = useRest();
  const form = useForm({});
  const close = () => setParams({}, { replace: true });

  async function confirm() {
    const user = await rest<{ email: string }>('POST', '/api/account/email/confirm', { token }).catch(
      refusalOf,
    );
    if (isRefused(user)) return user;
    close();
    toast({ tone: 'success', title: 'Email changed', description: `You now log in as ${user.email}.` });
    return user;
  }

  return (
    <ConfirmDialog
      open={token !== null}
      onClose={close}
      onSubmit={() => void form.submit(confirm)}
      busy={form.busy}
      title="Change your email?"
      description={
        <span className="wrap-anywhere">
          From now on you will log in as {pendingEmail || 'the address that got this link'}.
        </span>
      }
      submitLabel="Change email"
    >
      {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
    </ConfirmDialog>
  );
}
