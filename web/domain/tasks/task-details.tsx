import { Timer } from 'lucide-react';
import { isLaterRound } from '../../../shared/domain/tasks/batch';
import type { Task } from '../../../shared/domain/tasks/task';
import { batchPath } from '../../../shared/domain/tasks/task-path';
import { useNow } from '../../session/session';
import { Meta, MetaList } from '../../ui/meta';
import { TitledSection } from '../../ui/titled-section';
import { TextLink } from '../../ui/text-link';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { PhotoGrid } from '../files/photo-grid';
import { momentLabel } from '../time/date-labels';
import { TaskTerms } from './task-terms';

export function TaskDetails({ task, folded }: { task: Task; folded: boolean }) {
  const now = useNow();
  return (
    <TitledSection
      folded={folded}
      title={t('Task details')}
      summary={t('Budget {price}', { price: formatMoney(task.budget) })}
    >
      <PhotoGrid photos={task.images} label={t('Task images')} />
      <TaskTerms task={task} />
      {task.batch && (
        <TextLink standalone to={batchPath(task.batch.id)} className="text-sm">
          {isLaterRound(task.batch)
            ? t('One of a batch')
            : t('One of a batch of {count, number}', { count: task.batch.size })}
        </TextLink>
      )}
      {task.closesAt && (
        <MetaList>
          <Meta icon={Timer}>
            {t('Closes on {date} if nobody is hired.', { date: momentLabel(task.closesAt, now) })}
          </Meta>
        </MetaList>
      )}
    </TitledSection>
  );
}
