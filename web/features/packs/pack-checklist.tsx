import type { Agreement } from '../../../shared/domain/hires/agreement';
import { ChecklistProgress } from '../../domain/packs/completion-report';
import { reportEntries } from '../../domain/packs/report-entries';
import type { TaskRows } from '../../domain/tasks/task-rows';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { SectionCard } from '../../ui/section';
import { ChecklistEntry } from './checklist-entry';

export function PackChecklist({ agreement, proofs }: { agreement: Agreement; proofs: TaskRows['proofs'] }) {
  const entries = reportEntries(agreement, proofs);
  return (
    <SectionCard title={agreement.task.checklist.length ? 'Checklist' : 'Proof of work'}>
      <ChecklistProgress entries={entries} />
      <ul className="-my-2 divide-y">
        {entries.map((entry) => (
          <ChecklistEntry key={entry.item} {...{ agreement, entry }} />
        ))}
      </ul>
      {/* Below the list, so that its coming and going moves nothing under a thumb. */}
      <div className="flex min-h-6 items-center text-sm text-muted">
        {entries.some(({ waiting }) => waiting) ? <WaitingBadge /> : 'Saved as you go, for the task creator.'}
      </div>
    </SectionCard>
  );
}
