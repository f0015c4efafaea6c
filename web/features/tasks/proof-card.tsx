import { Backpack } from 'lucide-react';
import { latestAgreement, type Agreement } from '../../../shared/tasks/agreement';
import { taskPath } from '../../../shared/tasks/task-path';
import { useSession } from '../../data/session';
import type { TaskRows } from '../../data/task-rows';
import { ChecklistProgress } from '../../parts/checklist-progress';
import { CompletionReport } from './completion-report';
import { LeftNotes } from './left-notes';
import { PackMark } from '../../parts/pack-mark';
import { isFilled, reportEntries } from '../../parts/report-entries';
import { ButtonLink } from '../../ui/button';
import { TitledCard } from './titled-card';

function PackLink({ agreement }: { agreement: Agreement }) {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3">
      <PackMark agreement={agreement} />
      <ButtonLink
        variant="secondary"
        icon={Backpack}
        className="max-sm:w-full"
        to={`${taskPath(agreement.taskId)}/pack`}
      >
        Open job pack
      </ButtonLink>
    </div>
  );
}

export function ProofCard({ rows }: { rows: TaskRows }) {
  const { userId } = useSession();
  const agreement = latestAgreement(rows.agreements);
  if (!agreement) return null;
  const entries = reportEntries(agreement, rows.proofs);
  const working = agreement.status === 'live' && agreement.doerId === userId;
  const expected = agreement.task.checklist.length > 0 && agreement.status !== 'called-off';
  const reported = (expected || entries.some(isFilled)) && !(working && !agreement.markedDoneAt);
  const ended = rows.agreements.filter(({ status, doerId }) => status !== 'live' && doerId === userId);

  return (
    <>
      {ended.length > 0 && <LeftNotes agreementIds={ended.map(({ id }) => id)} />}
      {(reported || working) && (
        <TitledCard title={reported ? 'Completion report' : 'Job pack'}>
          {reported ? <CompletionReport entries={entries} /> : <ChecklistProgress entries={entries} />}
          {working && <PackLink agreement={agreement} />}
        </TitledCard>
      )}
    </>
  );
}
