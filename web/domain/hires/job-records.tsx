import { ReceiptText, Scale } from 'lucide-react';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { outstandingOn } from '../../../shared/domain/hires/paid';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { msg } from '../../../shared/values/words/message';
import { useAct } from '../../mutations/use-send';
import { useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow, useSession } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { DialogButton } from '../../ui/dialog-button';
import { firstNameOf, fullName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import type { TaskRows } from '../tasks/task-rows';
import { momentLabel } from '../time/date-labels';
import { jobInput, otherParty } from './job-parties';
import { PaidDialog } from './paid-dialog';
import { paidWords } from './paid-words';
import { ReasonDialog } from './reason-dialog';

function PaidWords({ agreement }: { agreement: AgreementView }) {
  const { userId } = useSession();
  const now = useNow();
  const work = useWork({ kind: 'task', id: agreement.taskId });
  const { paid } = agreement;
  const outstanding = outstandingOn(agreement);
  return (
    <div className="min-w-0 grow basis-40">
      <p className="flex flex-wrap items-center gap-x-2 font-semibold">
        <bdi>
          {paidWords({ paid, total: totalOf(agreement.offer) }, outstanding)}
          {paid?.method && !outstanding && ` (${termName('paymentMethod', paid.method)})`}
        </bdi>
        {work?.waiting.some(({ name }) => name === 'job.markPaid') && <WaitingBadge />}
      </p>
      {paid && (
        <p className="text-sm text-muted">
          {rich(paid.markedBy === userId ? msg('You said so on {date}.') : msg('{name} said so on {date}.'), {
            name: <bdi>{firstNameOf(otherParty(agreement, userId))}</bdi>,
            date: momentLabel(paid.at, now),
          })}
        </p>
      )}
    </div>
  );
}

interface JobRecordsProps {
  rows: TaskRows;
  agreement: AgreementView;
  /** The task has moved on from this agreement. */
  earlier?: boolean;
}

export function JobRecords({ rows, agreement, earlier }: JobRecordsProps) {
  const { userId } = useSession();
  const act = useAct();

  const task = rows.task.view;
  const mayDispute = agreement.status === 'live' && can(task, 'dispute', userId, agreement);
  const undo = () =>
    void act({ name: 'job.markPaid', input: { ...jobInput(agreement), paid: false } }, { about: task.title });

  return (
    <>
      <Card
        as="section"
        aria-label={
          earlier ? t('Payment with {name}', { name: fullName(otherParty(agreement, userId)) }) : t('Payment')
        }
        className="flex flex-wrap items-center gap-3"
      >
        <PaidWords agreement={agreement} />
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
          <DialogButton
            label={agreement.paid ? t('Mark the Rest as Paid') : t('Mark as Paid')}
            allowed={!agreement.paid || outstandingOn(agreement) > 0}
          >
            {(control) => <PaidDialog {...control} agreement={agreement} />}
          </DialogButton>
          {agreement.paid && (
            <Button variant="secondary" size="sm" onClick={undo}>
              {t('Mark as Not Paid')}
            </Button>
          )}
          <ButtonLink
            variant="secondary"
            size="sm"
            icon={ReceiptText}
            to={`${taskPath(task.id)}/receipt${earlier ? `?agreement=${agreement.id}` : ''}`}
          >
            {t('Receipt')}
          </ButtonLink>
        </div>
      </Card>
      <DialogButton
        label={t('Open a Dispute')}
        allowed={mayDispute}
        variant="ghost"
        icon={Scale}
        className="-my-3 self-center"
      >
        {(control) => <ReasonDialog {...control} name="job.dispute" agreement={agreement} />}
      </DialogButton>
    </>
  );
}
