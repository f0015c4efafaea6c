import { FormError } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { toastSuccess } from '../../ui/overlays/toast';
import { t } from '../../words/t';

export const announceConfirmation = (address: string) =>
  toastSuccess(
    t('Check your email'),
    t('A confirmation link will be mailed to {email}.', { email: address }),
  );

export function EmailConfirmation({ address, bounced }: { address: string; bounced: boolean }) {
  const form = useForm({});

  async function ask() {
    const asking = () => request('POST', '/api/email-subscription/confirmation', {});
    if (await form.submit(asking)) announceConfirmation(address);
  }

  return (
    <>
      <Notice
        tone="warning"
        title={bounced ? t('Mail to this address came back') : t('Confirm your address')}
        actions={
          <Button variant="secondary" size="sm" busy={form.busy} onClick={() => void ask()}>
            {t('Send Confirmation Link')}
          </Button>
        }
      >
        {bounced
          ? t(
              'Its mail server says that it does not exist. Correct it below, or confirm it again once it works.',
            )
          : t(
              'Alerts start once you open a confirmation link. If you have none, look in your spam folder or ask for one.',
            )}
      </Notice>
      <FormError form={form} />
    </>
  );
}
