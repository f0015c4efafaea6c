import { Copy, ExternalLink } from 'lucide-react';
import { useState } from 'react';
import { changedRecently, HANDLE_METHODS, type Handle } from '../../../shared/values/money/handle';
import type { Cents } from '../../../shared/values/money/money';
import { Outcome } from '../../forms/request-dialog';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { buttonClasses } from '../../ui/look/button-classes';
import { Notice } from '../../ui/notice';
import { copyText } from '../../ui/overlays/copy-text';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { formatMoney } from '../../words/formats';
import { firstNameOf } from '../../words/names';
import { t } from '../../words/t';
import { MessageLink } from '../chat/message-link';
import { fullDate } from '../time/date-labels';
import type { Owed } from './owed';
import { useChoice } from './use-choice';

export interface Paid {
  amount: Cents;
  method?: string;
}

interface PayDialogProps extends DialogControl {
  owed: Owed;
  handles: Handle[];
  /** The payer says that the money has gone. Opening a link proves nothing. */
  onPaid: (paid: Paid) => void;
}

export function PayDialog({ owed, handles, onPaid, ...control }: PayDialogProps) {
  const { agreement } = owed;
  const now = useNow();
  const offline = useSession().connection === 'offline';
  const { amount, way, fields } = useChoice(owed, handles);
  const [opened, setOpened] = useState<Paid>();
  const name = firstNameOf(agreement.doer);
  const paying = { amount, method: way && HANDLE_METHODS[way.name] };

  if (opened)
    return (
      <Dialog
        {...control}
        size="sm"
        title={t('Did you pay?')}
        footer={
          <>
            <Button variant="secondary" onClick={() => setOpened(undefined)}>
              {t('Not Yet')}
            </Button>
            <Button onClick={() => onPaid(opened)}>{t('Yes, I Paid')}</Button>
          </>
        }
      >
        <Outcome>
          {t('If you sent {amount} to {name}, record it here, so that you both see it as paid.', {
            amount: formatMoney(opened.amount),
            name,
          })}
        </Outcome>
      </Dialog>
    );

  return (
    <Dialog
      {...control}
      size="sm"
      title={t('Pay {name} {amount}', { name, amount: formatMoney(amount) })}
      description={agreement.task.title}
      footer={
        <>
          <Button variant={way?.link ? 'secondary' : 'primary'} onClick={() => onPaid(paying)}>
            {t('I Have Paid')}
          </Button>
          {way?.link && (
            <a
              href={way.link.url}
              target="_blank"
              rel="noopener noreferrer"
              className={buttonClasses()}
              // After the click, since a link that has left the page is not followed.
              onClick={() => setTimeout(() => setOpened(paying))}
            >
              <ExternalLink aria-hidden className="size-5" />
              {way.link.filled ? t('Open {app}', { app: way.label }) : t('Open Payment Page')}
            </a>
          )}
        </>
      }
    >
      {owed.contested > 0 && (
        <Notice tone="warning">
          {t(
            'A record of {amount} is contested, and does not count as paid. Settle that with {name} first, so that you do not pay twice.',
            { amount: formatMoney(owed.contested), name },
          )}
        </Notice>
      )}
      {fields}
      {way ? (
        <div className="flex items-center gap-2 rounded-2xl bg-sunken p-3.5">
          <div className="min-w-0 flex-1">
            <p className="text-sm text-muted">{way.label}</p>
            <p dir="auto" className="font-semibold whitespace-pre-line wrap-anywhere select-all">
              {way.value}
            </p>
          </div>
          {isSecureContext && (
            <Button variant="ghost" size="sm" icon={Copy} onClick={() => copyText(way.value)}>
              {t('Copy')}
            </Button>
          )}
        </div>
      ) : (
        <div className="grid justify-items-start gap-2">
          <p>
            {t('There are no payment details for {name} here. Pay in cash, or ask where to send it.', {
              name,
            })}
          </p>
          <MessageLink person={agreement.doer} taskId={agreement.taskId} />
        </div>
      )}
      {way && changedRecently(way, now) && (
        <Notice
          tone="warning"
          title={t('These details are new since {date}', { date: fullDate(way.changedAt) })}
        >
          {t('If you did not expect that, check with {name} in person or by phone before you pay.', { name })}
        </Notice>
      )}
      {way && offline && (
        <p className="text-sm text-muted">
          {t('You are offline. These are the details from the last time that you were connected.')}
        </p>
      )}
    </Dialog>
  );
}
