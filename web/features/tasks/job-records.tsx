import { ReceiptText, Scale } from 'lucide-react';
import { totalOf } from '../../../shared/bids/bid';
import { outstandingOn } from '../../../shared/jobs/paid';
import { fullName } from '../../../shared/people/profile';
import type { AgreementView } from '../../../shared/tasks/agreement';
import { can } from '../../../shared/tasks/lifecycle';
import { taskPath } from '../../../shared/tasks/task-path';
import { useSession } from '../../data/session';
import type { TaskRows } from '../../data/task-rows';
import { useNow } from '../../data/use-now';
import { useAct } from '../../data/use-send';
import { useWork } from '../../data/use-work';
import { jobInput, otherParty } from '../../parts/job-parties';
import { momentLabel } from '../../parts/moment-label';
import { paidWords } from '../../parts/paid-words';
import { useDialog } from '../../parts/use-dialog';
import { useJobDialog } from '../../parts/use-job-dialog';
import { WaitingBadge } from '../../parts/waiting-badge';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { PaidDialog } from './paid-dialog';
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
          {paid?.method && !outstanding && ` (${paid.method})`}
        </bdi>
        {work?.waiting.some(({ name }) => name === 'job.markPaid') && <WaitingBadge />}
      </p>
      {paid && (
        <p className="text-sm text-muted">
          <bdi>{paid.markedBy === userId ? 'You' : otherParty(agreement, userId).firstName}</bdi> said so on{' '}
          {momentLabel(paid.at, now)}.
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
  const paying = useDialog();
  const disputing = useJobDialog('job.dispute', agreement);
  const task = rows.task.view;
  const mayDispute = agreement.status === 'live' && can(task, 'dispute', userId, agreement);
  const undo = () =>
    void act({ name: 'job.markPaid', input: { ...jobInput(agreement), paid: false } }, { about: task.title });

  return (
    <>
      <Card
        as="section"
        aria-label={earlier ? `Payment with ${fullName(otherParty(agreement, userId))}` : 'Payment'}
        className="flex flex-wrap items-center gap-3"
      >
        <PaidWords agreement={agreement} />
        <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
          {(!agreement.paid || outstandingOn(agreement) > 0) && (
            <Button variant="secondary" size="sm" onClick={() => paying.show()}>
              {agreement.paid ? 'Mark the Rest as Paid' : 'Mark as Paid'}
            </Button>
          )}
          {agreement.paid && (
            <Button variant="secondary" size="sm" onClick={undo}>
              Mark as Not Paid
            </Button>
          )}
          <ButtonLink
            variant="secondary"
            size="sm"
            icon={ReceiptText}
            to={`${taskPath(task.id)}/receipt${earlier ? `?agreement=${agreement.id}` : ''}`}
          >
            Receipt
          </ButtonLink>
        </div>
      </Card>
      {mayDispute && (
        <Button variant="ghost" size="sm" icon={Scale} className="-my-3 self-center" onClick={disputing.show}>
          Open a Dispute
        </Button>
      )}
      {paying.shown && (
        <PaidDialog key={`paid-${paying.shown.key}`} {...paying.control} agreement={agreement} />
      )}
      {disputing.dialog && (
        <ReasonDialog key={disputing.key} {...disputing.dialog} name="job.dispute" agreement={agreement} />
      )}
    </>
  );
}
