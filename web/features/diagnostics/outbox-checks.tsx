import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { useUnsentWork } from '../../mutations/use-work';
import { useQuery } from '../../queries/use-query';
import { t } from '../../words/t';
import { CheckCard } from './check-card';

export function OutboxChecks() {
  const { waiting = [], notSent = [], waitingUploads = [], refusedUploads = [] } = useUnsentWork() ?? {};
  const drafts = useQuery((replica) => replica.drafts.count(), []) ?? 0;
  const refused = notSent.length + refusedUploads.length;
  return (
    <CheckCard
      title={t('Outbox')}
      checks={[
        { label: t('Waiting to send'), finding: String(waiting.length) },
        { label: t('Files waiting to upload'), finding: String(waitingUploads.length) },
        { label: t('items::Refused'), finding: String(refused), good: !refused },
        { label: t('Drafts'), finding: String(drafts) },
      ]}
    >
      <NotSentCards entries={notSent} />
    </CheckCard>
  );
}
