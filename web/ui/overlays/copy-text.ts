import { t } from '../../words/t';
import { toast, toastSuccess } from './toast';

/** Plain http has no clipboard, so offer this only in a secure context. */
export function copyText(text: string): void {
  navigator.clipboard.writeText(text).then(
    () => toastSuccess(t('Copied')),
    () =>
      toast({ title: t('Could not copy'), description: t('Select the text and copy it.'), tone: 'danger' }),
  );
}
