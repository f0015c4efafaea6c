import { LogIn, Share, SquarePlus } from 'lucide-react';
import { msg } from '../../../shared/values/words/message';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';

const STEPS = [
  { icon: Share, text: msg("Tap Share in your browser's toolbar or menu.") },
  { icon: SquarePlus, text: msg('Choose Add to Home Screen.') },
  { icon: LogIn, text: msg('Open it from your Home Screen while you have signal, and log in if it asks.') },
];

export function HomeScreenSteps() {
  return (
    <>
      <ol className="grid gap-4">
        {STEPS.map(({ icon: Icon, text }) => (
          <li key={text.id} className="flex items-center gap-3.5">
            <span className="grid size-10 shrink-0 place-items-center rounded-control bg-brand-soft text-brand">
              <Icon aria-hidden className="size-5" />
            </span>
            {t(text)}
          </li>
        ))}
      </ol>
      <p className="text-sm text-muted">{t('Drafts and anything marked Not sent stay in this browser.')}</p>
    </>
  );
}

export function InstallSteps(overlay: DialogControl) {
  return (
    <Dialog {...overlay} size="sm" title={t('Install app')}>
      <HomeScreenSteps />
    </Dialog>
  );
}
