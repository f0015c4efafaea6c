import { refusalOf } from '../../queries/refusal-of';
import { useRest } from '../../queries/rest';
import { useForm } from '../../forms/use-form';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';

export const announceConfirmation = (address: string) =>
  toast({
    tone: 'success',
    title: 'Check your email',
    description: `A confirmation link will be mailed to ${address}.`,
  });

export function EmailConfirmation({ address, bounced }: { address: string; bounced: boolean }) {
  const rest = useRest();
  const form = useForm({});

  async function ask() {
    const asking = () => rest<object>('POST', '/api/email-subscription/confirmation', {}).catch(refusalOf);
    if (await form.submit(asking)) announceConfirmation(address);
  }

  return (
    <>
      <Notice
        tone="warning"
        title={bounced ? 'Mail to this address came back' : 'Confirm your address'}
        actions={
          <Button variant="secondary" size="sm" busy={form.busy} onClick={() => void ask()}>
            Send confirmation link
          </Button>
        }
      >
        {bounced
          ? 'Its mail server says that it does not exist. Correct it below, or confirm it again once it works.'
          : 'Alerts start once you open a confirmation link. If you have none, look in your spam folder or ask for one.'}
      </Notice>
      {form.error && !form.busy && <Notice tone="danger">{form.error}</Notice>}
    </>
  );
}
