import { useQuery } from '../../queries/use-query';
import { NotSentCard } from '../../domain/not-sent/not-sent-card';
import { useUnsentWork } from '../../mutations/use-unsent-work';
import { SectionCard } from '../../ui/section-card';
import { CheckList } from './check-list';

export function OutboxChecks() {
  const { waiting = [], notSent = [], waitingUploads = [], refusedUploads = [] } = useUnsentWork() ?? {};
  const drafts = useQuery((replica) => replica.drafts.count(), []) ?? 0;
  const refused = notSent.length + refusedUploads.length;
  return (
    <SectionCard title="Outbox">
      <CheckList
        checks={[
          { label: 'Waiting to send', finding: String(waiting.length) },
          { label: 'Files waiting to upload', finding: String(waitingUploads.length) },
          { label: 'Refused', finding: String(refused), good: !refused },
          { label: 'Drafts', finding: String(drafts) },
        ]}
      />
      {notSent.map((entry) => (
        <NotSentCard key={entry.n} entry={entry} />
      ))}
    </SectionCard>
  );
}
