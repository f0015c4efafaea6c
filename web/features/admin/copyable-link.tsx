import { Copy } from 'lucide-react';
import { useRef } from 'react';
import type { Invitation, Mailing } from '../../../shared/domain/admin/answers';
import { msg, type Message } from '../../../shared/values/words/message';
import { fullDate } from '../../domain/time/date-labels';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/text-field';
import { toast, toastSuccess } from '../../ui/toast';
import { t } from '../../words/t';

export function CopyableLink({ label, url, hint }: { label: string; url: string; hint: string }) {
  const input = useRef<HTMLInputElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      toastSuccess(t('Link copied'));
    } catch {
      // Plain http has no clipboard.
      input.current?.select();
      toast({
        tone: 'warning',
        title: t('Could not copy'),
        description: t('The link is selected for you to copy.'),
      });
    }
  }

  return (
    <TextField
      ref={input}
      label={label}
      hint={hint}
      readOnly
      value={url}
      onChange={() => undefined}
      onFocus={(event) => event.target.select()}
      trailing={
        <Button variant="ghost" size="sm" icon={Copy} onClick={() => void copy()}>
          {t('Copy')}
        </Button>
      }
    />
  );
}

const MAILINGS: Record<Mailing, Message> = {
  queued: msg('An invitation email is queued. You can also send them this link.'),
  throttled: msg('No email was sent, since this address has had too many. Send them this link yourself.'),
  'not-set-up': msg('Email is not set up, so send them this link yourself.'),
};

export function InvitationLink({ invitationURL, invitationExpiresAt, invitationMail }: Invitation) {
  return (
    <CopyableLink
      label={t('Invitation link')}
      url={invitationURL}
      hint={`${t(MAILINGS[invitationMail])} ${t('It works once, until {date}, and is shown only now.', { date: fullDate(invitationExpiresAt) })}`}
    />
  );
}
