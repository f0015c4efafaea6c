import { MessageCircle } from 'lucide-react';
import { excerptOf } from '../../../shared/domain/chat/message';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { excerptWords } from '../../../shared/words/chat';
import { threadPath } from '../../domain/chat/thread-path';
import { momentLabel } from '../../domain/time/date-labels';
import { chatOf } from '../../files/packs';
import { useQuery } from '../../queries/use-query';
import { useNow } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { SkeletonText } from '../../ui/loading/skeleton';
import { TitledSection } from '../../ui/titled-section';
import { WrittenText } from '../../ui/written-text';
import { fullName } from '../../words/names';
import { reader, t } from '../../words/t';

const LINES = 3;

export function PackChat({ agreement }: { agreement: AgreementView }) {
  const { creator, taskId } = agreement;
  const now = useNow();
  const latest = useQuery(
    (replica) => chatOf(replica, agreement).reverse().limit(LINES).toArray(),
    [agreement.id],
  );
  return (
    <TitledSection title={t('Chat')}>
      {!latest && <SkeletonText />}
      {latest?.length === 0 && <p className="text-muted">{t('No messages about this job yet.')}</p>}
      {latest?.toReversed().map(({ id, view, waiting }) => (
        <div key={id}>
          <p className="text-sm text-muted">
            <bdi className="font-semibold">{view.senderId === creator.id ? fullName(creator) : t('You')}</bdi>{' '}
            · {waiting ? t('Waiting to send') : momentLabel(view.writtenAt ?? view.createdAt, now)}
          </p>
          <WrittenText
            className="line-clamp-6 text-lg"
            text={excerptWords(view.content ? view : excerptOf(view), reader())}
          />
        </div>
      ))}
      <ButtonLink variant="secondary" size="lg" icon={MessageCircle} to={threadPath(creator.id, taskId)}>
        {t('Open Chat')}
      </ButtonLink>
    </TitledSection>
  );
}
