import { clsx } from 'clsx';
import { Check, CircleAlert, Pencil, Undo2 } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { isContested, isDirect, isToCreator, type JobPayment } from '../../../shared/domain/ledger/job-money';
import { typedMoney } from '../../../shared/values/money/money';
import { msg } from '../../../shared/values/words/message';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useAct } from '../../mutations/use-send';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Menu, MenuItem } from '../../ui/overlays/menu';
import { useDialog } from '../../ui/overlays/use-dialog';
import { Quote } from '../../ui/quote';
import { formatMoney } from '../../words/formats';
import { firstNameOf } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { jobInput, otherParty } from '../hires/job-parties';
import { momentLabel } from '../time/date-labels';
import { ContestDialog, CorrectDialog } from './answer-dialogs';
import { paymentTitle } from './payment-words';

type Opened = 'correct' | 'take-back' | 'contest';

interface RowProps {
  agreement: AgreementView;
  payment: JobPayment;
  onOpen: (dialog: Opened) => void;
}

function PaymentMenu({ agreement, payment, onOpen }: RowProps) {
  const { userId } = useSession();
  const act = useAct();
  const input = { ...jobInput(agreement), paymentId: payment.id };
  const confirm = () => void act({ name: 'payment.confirm', input }, { about: agreement.task.title });
  return (
    <Menu label={t('Options for {amount}', { amount: formatMoney(payment.amount) })}>
      {payment.recordedBy === userId ? (
        <>
          <MenuItem icon={Pencil} onClick={() => onOpen('correct')}>
            {t('verb::Correct')}
          </MenuItem>
          <MenuItem icon={Undo2} danger onClick={() => onOpen('take-back')}>
            {t('payment::Take Back')}
          </MenuItem>
        </>
      ) : (
        <>
          {payment.answer?.says !== 'confirmed' && (
            <MenuItem icon={Check} onClick={confirm}>
              {t('Accept as Right')}
            </MenuItem>
          )}
          {!isContested(payment) && (
            <MenuItem icon={CircleAlert} danger onClick={() => onOpen('contest')}>
              {t('Contest')}
            </MenuItem>
          )}
        </>
      )}
    </Menu>
  );
}

/** The further records that were taken to tell of this payment, which is only a guess. */
function Repeats({ agreement, payment }: RowProps) {
  const { userId } = useSession();
  const now = useNow();
  const act = useAct();
  const name = <bdi>{firstNameOf(otherParty(agreement, userId))}</bdi>;
  return agreement.paymentRepeats.map(({ id, entryId, record }) => {
    if (entryId !== payment.id || !record) return null;
    const input = {
      ...jobInput(agreement),
      paymentId: id,
      amount: typedMoney(payment.amount),
      method: record.method,
      refund: isToCreator(payment),
      separate: true,
    };
    return (
      <div key={id} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <p className="text-sm text-muted">
          {rich(
            record.by === userId
              ? msg('Also recorded by you, {date}. Counted once.')
              : msg('Also recorded by {name}, {date}. Counted once.'),
            { name, date: momentLabel(record.at, now) },
          )}
        </p>
        <Button
          size="sm"
          variant="secondary"
          onClick={() => void act({ name: 'payment.record', input }, { about: agreement.task.title })}
        >
          {t('Count as Two Payments')}
        </Button>
      </div>
    );
  });
}

function PaymentRow(props: RowProps) {
  const { agreement, payment } = props;
  const { userId } = useSession();
  const now = useNow();
  const [direct, refund, contested] = [isDirect(payment), isToCreator(payment), isContested(payment)];
  const own = payment.recordedBy === userId;
  const date = momentLabel(payment.at, now);
  const name = <bdi>{firstNameOf(otherParty(agreement, userId))}</bdi>;
  return (
    <li className="flex flex-col gap-2 py-2.5 last:pb-0">
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <p className="flex flex-wrap items-center gap-x-2 font-medium">
            <bdi className="min-w-0">{paymentTitle({ refund, byCard: !direct, method: payment.method })}</bdi>
            {payment.answer && (
              <Badge tone={contested ? 'warning' : 'success'}>
                {contested ? t('payment::Contested') : t('Both agree')}
              </Badge>
            )}
          </p>
          <p className="text-sm text-muted">
            {direct
              ? rich(own ? msg('Recorded by you, {date}') : msg('Recorded by {name}, {date}'), { name, date })
              : date}
          </p>
        </div>
        <span className={clsx('font-semibold tabular-nums', contested && 'text-muted line-through')}>
          {formatMoney(refund ? -payment.amount : payment.amount)}
        </span>
        {direct && <PaymentMenu {...props} />}
      </div>
      <Repeats {...props} />
      {contested && (
        <div className="flex flex-col gap-1.5 text-sm">
          {payment.answer?.reason && <Quote text={payment.answer.reason} />}
          <p className="text-muted">
            {rich(
              own
                ? msg('It does not count until {name} accepts it. You can correct it or take it back.')
                : msg('It does not count until you accept it, or {name} corrects it.'),
              { name },
            )}
          </p>
        </div>
      )}
    </li>
  );
}

export function PaymentList({ agreement, payments }: { agreement: AgreementView; payments: JobPayment[] }) {
  // Outside the rows, since a correction takes its row away.
  const { shown, control, show } = useDialog<{ dialog: Opened; payment: JobPayment }>();
  const about = shown && { ...control, agreement, payment: shown.subject.payment };
  return (
    <>
      {payments.length > 0 && (
        <ul aria-label={t('Payments')} className="divide-y border-t">
          {payments.map((payment) => (
            <PaymentRow
              key={payment.id}
              {...{ agreement, payment }}
              onOpen={(dialog) => show({ dialog, payment })}
            />
          ))}
        </ul>
      )}
      {about && shown.subject.dialog === 'correct' && <CorrectDialog key={shown.key} {...about} />}
      {about && shown.subject.dialog === 'contest' && <ContestDialog key={shown.key} {...about} />}
      {about && shown.subject.dialog === 'take-back' && (
        <ConfirmWorkDialog
          key={shown.key}
          {...control}
          danger
          title={t('Take back this record of {amount}?', { amount: formatMoney(about.payment.amount) })}
          description={t('It will no longer count, and the other party is told. No money moves.')}
          submitLabel={t('payment::Take Back')}
          work={{ name: 'payment.takeBack', input: { ...jobInput(agreement), paymentId: about.payment.id } }}
          about={agreement.task.title}
        />
      )}
    </>
  );
}
