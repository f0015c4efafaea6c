import { QrCode, Wallet } from 'lucide-react';
import { HANDLES_PATH } from '../../../shared/values/money/handle';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';
import type { Owed } from './owed';

const QrDialog = lazyNamed(() => import('./qr-dialog'), 'QrDialog');

/** For the doer, who is led to Settings while they have given no details. */
export function ShowQrButton(owed: Owed) {
  const handles = useMe().paymentHandles;
  if (owed.outstanding <= 0) return null;
  if (!handles.length)
    return (
      <ButtonLink variant="secondary" size="sm" icon={Wallet} to={HANDLES_PATH}>
        {t('Add Payment Details')}
      </ButtonLink>
    );
  return (
    <DialogButton label={t('Show QR Code')} icon={QrCode}>
      {(control) => <QrDialog {...control} {...{ owed, handles }} />}
    </DialogButton>
  );
}
