import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';

export function CopyableLink({ label, url, hint }: { label: string; url: string; hint: string }) {
  const input = useRef<HTMLInputElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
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
      label={label}
      hint={hint}
      readOnly
      value={url}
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
