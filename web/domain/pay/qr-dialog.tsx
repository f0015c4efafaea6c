import { HANDLES_PATH, type Handle } from '../../../shared/values/money/handle';
import { Button, ButtonLink } from '../../ui/button';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import type { Owed } from './owed';
import { qrDrawing } from './qr-drawing';
import { useChoice } from './use-choice';

/** Black on white in every theme, since not every scanner reads it the other way round. */
function QrCode({ text, label }: { text: string; label: string }) {
  const { size, path } = qrDrawing(text);
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="aspect-square w-full max-w-64 rounded-2xl forced-color-adjust-none"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

export function QrDialog({ owed, handles, ...control }: DialogControl & { owed: Owed; handles: Handle[] }) {
  const { amount, way, fields } = useChoice(owed, handles);
  const money = formatMoney(amount);
  return (
    <Dialog
      {...control}
      size="sm"
      title={t('Pay {amount}', { amount: money })}
      description={owed.agreement.task.title}
      footer={
        <>
          <ButtonLink variant="secondary" to={HANDLES_PATH}>
            {t('Change Details')}
          </ButtonLink>
          <Button onClick={control.onClose}>{t('Close')}</Button>
        </>
      }
    >
      {way && (
        <div className="flex flex-col items-center gap-2 text-center">
          {way.link && (
            <QrCode
              text={way.link.url}
              label={t('QR code to pay {amount} by {method}', { amount: money, method: way.label })}
            />
          )}
          <p className="-mb-2 text-sm font-semibold text-muted">{way.label}</p>
          <p dir="auto" className="text-lg font-bold whitespace-pre-line wrap-anywhere">
            {way.value}
          </p>
          <p className="text-sm text-muted">
            {way.link
              ? t('Scan it with a phone’s camera.')
              : t('{method} has no link to scan, so show them these details.', { method: way.label })}
          </p>
        </div>
      )}
      {fields}
    </Dialog>
  );
}
