import { AlarmClock } from 'lucide-react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { isOverdue } from '../../../shared/domain/tasks/timers';
import { CATEGORIES, isOwnCode, type Category } from '../../../shared/values/categories/categories';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { useOwnCategories } from '../../words/language';
import { categoryName } from '../../words/names';
import { t } from '../../words/t';

/** From the code alone, so that a new order changes no color. */
function hueOf(category: Category): number {
  if (isOwnCode(category)) return [...category].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return category === 'other' ? -1 : CATEGORIES.labels.indexOf(category);
}

export function CategoryBadge({ category, slim }: { category: Category; slim?: boolean }) {
  useOwnCategories();
  return (
    <Badge hue={hueOf(category)} slim={slim}>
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
