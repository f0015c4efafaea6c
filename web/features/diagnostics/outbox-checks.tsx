import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useUnsentWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import { CheckCard } from './check-card';

export function OutboxChecks() {
  const { waiting = [], notSent = [], waitingUploads = [], refusedUploads = [] } = useUnsentWork() ?? {};
  const drafts = useQuery((replica) => replica.drafts.count(), []) ?? 0;
  const refused = notSent.length + refusedUploads.length;
  return (
    <CheckCard
      title="Outbox"
      checks={[
        { label: 'Waiting to send', finding: String(waiting.length) },
        { label: 'Files waiting to upload', finding: String(waitingUploads.length) },
        { label: 'Refused', finding: String(refused), good: !refused },
        { label: 'Drafts', finding: String(drafts) },
      ]}
    >
      <NotSentCards entries={notSent} />
    </CheckCard>
  );
}
