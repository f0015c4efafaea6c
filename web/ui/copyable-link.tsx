import { Copy } from 'lucide-react';
import { useRef } from 'react';
import { t } from '../words/t';
import { Button } from './button';
import { TextField } from './fields/text-field';
import { toast, toastSuccess } from './overlays/toast';

interface CopyableLinkProps {
  label: string;
  url: string;
  hint: string;
  /** What to say once it is copied, if it is not a link. */
  copied?: string;
}

export function CopyableLink({ label, url, hint, copied }: CopyableLinkProps) {
  const input = useRef<HTMLInputElement>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      toastSuccess(copied ?? t('Link copied'));
    } catch {
      // Plain http has no clipboard.
      input.current?.select();
      toast({
        tone: 'warning',
        title: t('Could not copy'),
        description: t('It is selected for you to copy.'),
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
