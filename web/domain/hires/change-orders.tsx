import type { ReactNode } from 'react';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { openChangeOrder, type ChangeOrder } from '../../../shared/domain/hires/job';
import { isDue } from '../../../shared/domain/tasks/timers';
import { splitFee } from '../../../shared/values/money/money';
import { msg } from '../../../shared/values/words/message';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useAct } from '../../mutations/use-send';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { DescriptionList, FactRow } from '../../ui/description-list';
import { Notice } from '../../ui/notice';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { useDialog, type DialogControl } from '../../ui/overlays/use-dialog';
import { WrittenText } from '../../ui/written-text';
import { formatDifference, formatExactMoney } from '../../words/formats';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { FeeRow } from '../bids/offer-details';
import { momentLabel } from '../time/date-labels';
import { ChangeOrderDialog } from './change-order-dialog';
import { jobInput, mayArrange } from './job-parties';
import { Proposal, useQueuedOn } from './proposal';

interface OrderProps {
  agreement: AgreementView;
  order: ChangeOrder;
}

const totalAt = ({ offer }: AgreementView, amount: number) => formatExactMoney(totalOf({ ...offer, amount }));

function AgreeDialog({ agreement, order, ...control }: OrderProps & DialogControl) {
  const { feePercent, doerId } = agreement;
  const hired = useSession().userId === doerId;
  return (
    <ConfirmWorkDialog
      {...control}
      title={t('Agree to this change?')}
      description={t('It becomes part of your agreement.')}
      submitLabel={t('Agree')}
      work={{ name: 'change.accept', input: { ...jobInput(agreement), changeId: order.id } }}
      about={agreement.task.title}
    >
      <WrittenText text={order.scope} />
      <DescriptionList>
        <FactRow label={t('Total so far')}>{totalAt(agreement, order.amountBefore)}</FactRow>
        <FactRow label={t('This change')}>{formatDifference(order.amount - order.amountBefore)}</FactRow>
        <FactRow label={t('New total')} total>
          {totalAt(agreement, order.amount)}
        </FactRow>
        {hired && <FeeRow percent={feePercent} fee={splitFee(order.amount, feePercent).fee} />}
      </DescriptionList>
    </ConfirmWorkDialog>
  );
}

const useQueuedFor = ({ agreement, order }: OrderProps) =>
  useQueuedOn(agreement, 'change.accept', (input) => 'changeId' in input && input.changeId === order.id);

/** For the step that ends the job. */
export function LapsingChange({ agreement, order }: OrderProps) {
  if (useQueuedFor({ agreement, order }).agrees) return null;
  return (
    <Notice tone="warning" title={t('A proposed change has no answer yet')}>
      {t('It would make the total {newTotal}. If you confirm now it lapses, and the total is {total}.', {
        newTotal: totalAt(agreement, order.amount),
        total: totalAt(agreement, order.amountBefore),
      })}
    </Notice>
  );
}

function WaitingChange({ agreement, order, onAgree }: OrderProps & { onAgree: () => void }) {
  const { userId } = useSession();
  const act = useAct();
  const now = useNow();
  const queued = useQueuedFor({ agreement, order });
  const mine = order.proposedBy === userId;
  const expired = isDue(order.validUntil, now);

  const drop = () =>
    void act(
      { name: 'change.decline', input: { ...jobInput(agreement), changeId: order.id } },
      { about: agreement.task.title, sent: mine ? t('Change withdrawn') : t('Change declined') },
    );

  return (
    <Proposal
      {...{ agreement, mine, queued }}
      kind="change"
      actions={
        <>
          {!mine && !expired && (
            <Button size="sm" onClick={onAgree}>
              {t('Agree')}
            </Button>
          )}
          <Button size="sm" variant="secondary" onClick={drop}>
            {mine ? t('Withdraw Change') : t('Decline')}
          </Button>
        </>
      }
    >
      <p>
        {rich(
          order.amount === order.amountBefore
            ? msg('{total} <aside>in total, as before</aside>')
            : msg('{total} <aside>in total, instead of {before}</aside>'),
          {
            total: <span className="text-lg font-bold tabular-nums">{totalAt(agreement, order.amount)}</span>,
            before: totalAt(agreement, order.amountBefore),
            aside: (words) => <span className="text-sm text-muted">{words}</span>,
          },
        )}
      </p>
      <WrittenText text={order.scope} />
      {order.validUntil && (
        <p className="text-sm text-muted">
          {t(expired ? msg('It ran out on {date}.') : msg('Valid until {date}.'), {
            date: momentLabel(order.validUntil, now),
          })}
        </p>
      )}
    </Proposal>
  );
}

/** The price, given as children, with the way to change it and the change that waits for an answer. */
export function ChangeOrders({ agreement, children }: { agreement: AgreementView; children?: ReactNode }) {
  const { userId } = useSession();

  const { shown, control, show } = useDialog<ChangeOrder>();
  const order = openChangeOrder(agreement);
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-2 empty:hidden">
        {children}{' '}
        <DialogButton
          label={t('Change Price')}
          variant="ghost"
          className="-my-1 ms-auto -me-3"
          allowed={mayArrange(agreement) && (!order || order.proposedBy === userId)}
        >
          {(control) => <ChangeOrderDialog {...control} agreement={agreement} />}
        </DialogButton>
      </div>{' '}
      {order && <WaitingChange agreement={agreement} order={order} onAgree={() => show(order)} />}
      {shown && <AgreeDialog key={shown.key} {...control} agreement={agreement} order={shown.subject} />}
    </>
  );
}
