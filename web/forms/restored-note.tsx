import { History } from 'lucide-react';
import { Button } from '../ui/button';
import { t } from '../words/t';

export function RestoredNote({ onDiscard }: { onDiscard: (() => void) | null }) {
  if (!onDiscard) return null;
  return (
    <div className="flex items-center gap-2 rounded-2xl bg-sunken ps-3.5 pe-1 text-sm text-muted">
      <History aria-hidden className="size-4.5" />
      <p className="flex-1 py-2">{t('Draft restored')}</p>
      <Button variant="ghost" size="sm" onClick={onDiscard}>
        {t('Start Over')}
      </Button>
    </div>
  );
}
