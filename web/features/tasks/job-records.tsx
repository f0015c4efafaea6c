import { ReceiptText, Scale } from 'lucide-react';
import { latestAgreement, type AgreementView } from '../../../shared/tasks/agreement';
import { can, type TaskAction } from '../../../shared/tasks/lifecycle';
import { taskPath } from '../../../shared/tasks/task-path';
import { useSession } from '../../data/session';
import type { TaskRows } from '../../data/task-rows';
import { useNow } from '../../data/use-now';
import { useAct } from '../../data/use-send';
import { useWork } from '../../data/use-work';
import { jobInput, otherParty } from '../../parts/job-parties';
import { momentLabel } from '../../parts/moment-label';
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
  return (
    <div className="min-w-0 grow basis-40">
      <p className="flex flex-wrap items-center gap-x-2 font-semibold">
        <bdi>{paid ? `Paid${paid.method && ` (${paid.method})`}` : 'Not marked as paid'}</bdi>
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

function Records({ rows, agreement }: { rows: TaskRows; agreement: AgreementView }) {
  const { userId } = useSession();
  const act = useAct();
  const paying = useDialog();
  const disputing = useJobDialog('job.dispute', agreement);
  const task = rows.task.view;
  const may = (action: TaskAction) => rows.agreement && can(task, action, userId, rows.agreement);
  const undo = () =>
    void act({ name: 'job.markPaid', input: { ...jobInput(agreement), paid: false } }, { about: task.title });

  return (
    <>
      {(rows.agreement ?? agreement.paid) && (
        <Card as="section" aria-label="Payment" className="flex flex-wrap items-center gap-3">
          <PaidWords agreement={agreement} />
          <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow">
            {may('mark-paid') && (
              <Button variant="secondary" size="sm" onClick={agreement.paid ? undo : () => paying.show()}>
                {agreement.paid ? 'Mark as Not Paid' : 'Mark as Paid'}
              </Button>
            )}
            <ButtonLink variant="secondary" size="sm" icon={ReceiptText} to={`${taskPath(task.id)}/receipt`}>
              Receipt
            </ButtonLink>
          </div>
        </Card>
      )}
      {may('dispute') && (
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

export function JobRecords({ rows }: { rows: TaskRows }) {
  const agreement = latestAgreement(rows.agreements);
  return agreement && <Records rows={rows} agreement={agreement} />;
}
