import { AlarmClock } from 'lucide-react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { isOverdue } from '../../../shared/domain/tasks/timers';
import { CATEGORIES, type Category } from '../../../shared/values/categories/categories';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { categoryName } from '../../words/names';
import { t } from '../../words/t';

export function CategoryBadge({ category }: { category: Category }) {
  return (
    <Badge hue={category === 'other' ? -1 : CATEGORIES.labels.indexOf(category)}>
      {categoryName(category)}
    </Badge>
  );
}

export function OverdueBadge({ task, job }: { task: Parameters<typeof isOverdue>[0]; job?: Agreement }) {
  return (
    isOverdue(task, job, useNow()) && (
      <Badge tone="danger" icon={AlarmClock}>
        {t('Overdue')}
      </Badge>
    )
  );
}
