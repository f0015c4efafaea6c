import { MessageCircle } from 'lucide-react';
import { excerptOf } from '../../../shared/domain/chat/message';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { fullName } from '../../../shared/domain/people/profile';
import { useNow } from '../../session/use-now';
import { useQuery } from '../../queries/use-query';
import { threadPath } from '../../domain/chat/thread-path';
import { momentLabel } from '../../domain/time/moment-label';
import { chatOf } from '../../files/packs';
import { ButtonLink } from '../../ui/button';
import { SectionCard } from '../../ui/section-card';
import { SkeletonText } from '../../ui/skeleton';

const LINES = 3;

export function PackChat({ agreement }: { agreement: AgreementView }) {
  const { creator, taskId } = agreement;
  const now = useNow();
  const latest = useQuery(
    (replica) => chatOf(replica, agreement).reverse().limit(LINES).toArray(),
    [agreement.id],
  );
  return (
    <SectionCard title="Chat">
      {!latest && <SkeletonText />}
      {latest?.length === 0 && <p className="text-muted">No messages about this job yet.</p>}
      {latest?.toReversed().map(({ id, view, waiting }) => (
        <div key={id}>
          <p className="text-sm text-muted">
            <bdi className="font-semibold">{view.senderId === creator.id ? fullName(creator) : 'You'}</bdi> ·{' '}
            {waiting ? 'Waiting to send' : momentLabel(view.writtenAt ?? view.createdAt, now)}
          </p>
          <p dir="auto" className="line-clamp-6 text-lg whitespace-pre-wrap">
            {view.content || excerptOf(view)}
          </p>
        </div>
      ))}
      <ButtonLink variant="secondary" size="lg" icon={MessageCircle} to={threadPath(creator.id, taskId)}>
        Open chat
      </ButtonLink>
    </SectionCard>
  );
}
