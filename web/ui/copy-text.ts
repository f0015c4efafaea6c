import { toast, toastSuccess } from './toast';

/** Plain http has no clipboard, so offer this only in a secure context. */
export function copyText(text: string): void {
  navigator.clipboard.writeText(text).then(
    () => toastSuccess('Copied'),
    () => toast({ title: 'Could not copy', description: 'Select the text and copy it.', tone: 'danger' }),
  );
}
