import { Copy } from 'lucide-react';
import { useRef } from 'react';
import type { Invitation } from '../../../shared/admin/answers';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import { dateLabel } from './labels';

export function InvitationLink({ invitationURL, invitationExpiresAt }: Invitation) {
  const input = useRef<HTMLInputElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(invitationURL);
      toast({ tone: 'success', title: 'Link copied' });
    } catch {
      // Plain http has no clipboard.
      input.current?.select();
      toast({
        tone: 'warning',
        title: 'Could not copy',
        description: 'The link is selected for you to copy.',
      });
    }
  }

  return (
    <TextField
      ref={input}
      label="Invitation link"
      hint={`Send it to them yourself. It works once, until ${dateLabel(invitationExpiresAt)}, and is shown only now.`}
      readOnly
      value={invitationURL}
      onChange={() => undefined}
      onFocus={(event) => event.target.select()}
      trailing={
        <Button variant="ghost" size="sm" icon={Copy} onClick={() => void copy()}>
          Copy
        </Button>
      }
    />
  );
}
