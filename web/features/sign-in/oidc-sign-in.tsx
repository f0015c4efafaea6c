import { KeyRound } from 'lucide-react';
import { useOidc } from '../../domain/accounts/use-oidc';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';

export function OidcSignIn({ next }: { next: string }) {
  const { name, busy, error, begin } = useOidc({ next });
  if (!name) return null;
  return (
    <div className="grid grid-cols-1 gap-4">
      {error && !busy && <Notice tone="danger">{error}</Notice>}
      <Button variant="secondary" size="lg" block icon={KeyRound} busy={busy} onClick={begin}>
        Continue with {name}
      </Button>
      <p className="flex items-center gap-3 text-sm text-muted before:flex-1 before:border-t after:flex-1 after:border-t">
        or use a password
      </p>
    </div>
  );
}
