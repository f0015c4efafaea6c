import { useQuery } from '../../data/use-query';
import { useUnsentWork } from '../../data/use-unsent-work';
import { NotSentCard } from '../../parts/not-sent-card';
import { SectionCard } from '../../ui/section-card';
import { CheckList } from './check-list';

export function OutboxChecks() {
  const { waiting = [], notSent = [] } = useUnsentWork() ?? {};
  const drafts = useQuery((replica) => replica.drafts.count(), []) ?? 0;
  return (
    <SectionCard title="Outbox">
      <CheckList
        checks={[
          { label: 'Waiting to send', finding: String(waiting.length) },
          { label: 'Refused', finding: String(notSent.length), good: !notSent.length },
          { label: 'Drafts', finding: String(drafts) },
        ]}
      />
      {notSent.map((entry) => (
        <NotSentCard key={entry.n} entry={entry} />
      ))}
    </SectionCard>
  );
}
