import { clsx } from 'clsx';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { taskPath } from '../../../../shared/domain/tasks/task-path';
import { isOverdue } from '../../../../shared/domain/tasks/timers';
import { useTaskRows } from '../../../domain/tasks/task-rows';
import { dateLabel } from '../../../domain/time/date-labels';
import { dueLabel } from '../../../domain/time/time-labels';
import { useNow } from '../../../session/session';
import { Badge } from '../../../ui/badge';
import { IconButton } from '../../../ui/button';
import { Checkbox } from '../../../ui/fields/toggles';
import { Link } from '../../../ui/link';
import type { RowProps } from '../../../ui/rows-in-view';
import { formatMoney } from '../../../words/formats';
import { categoryName, fullName, placeName } from '../../../words/names';
import { t } from '../../../words/t';
import { BidsAndButtons } from '../my-task-card';
import { RepeatLink } from '../repeat-link';
import { needOf, STAGES } from './columns';
import type { TaskLine } from './task-lines';

const second = 'block truncate text-xs font-normal';

function Unfolded({ id }: { id: string }) {
  const rows = useTaskRows(id);
  return (
    <div className="flex max-w-3xl flex-col gap-3 pt-1 pb-4">{rows && <BidsAndButtons rows={rows} />}</div>
  );
}

interface TaskRowProps {
  line: TaskLine;
  place: RowProps;
  withProperty: boolean;
  selected: boolean;
  onSelect: (selected: boolean) => void;
  unfolded: boolean;
  onUnfold: () => void;
}

export function TaskRow({ line, place, withProperty, selected, onSelect, unfolded, onUnfold }: TaskRowProps) {
  const { ref, onFocus, 'data-index': index } = place;
  const { view: task, property, street, doer, job, date, outstanding } = line;
  const now = useNow();
  const need = needOf(line, now);
  const where = [street, placeName(task.location)].filter(Boolean).join(', ');
  const name = [task.title, property?.name].filter(Boolean).join(', ');
  const booked = date !== null && date !== task.dueAt;
  return (
    <tbody
      {...{ ref, onFocus }}
      data-index={index}
      aria-label={name}
      className={clsx(
        'border-t **:scroll-mt-32 **:scroll-mb-28',
        selected ? 'bg-brand-soft' : 'hover:bg-page',
      )}
    >
      <tr aria-rowindex={index + 2} className="h-14 *:px-2">
        <td className="ps-4!">
          <Checkbox hideLabel label={t('Select {name}', { name })} value={selected} onChange={onSelect} />
        </td>
        <th scope="row" className="text-start font-semibold">
          <div className="relative flex items-center">
            <Link
              to={taskPath(line.id)}
              title={task.title}
              className="block min-w-0 flex-1 py-2 -outline-offset-2 hover:text-brand"
            >
              <bdi className="block truncate">{task.title}</bdi>
              <span className={`${second} text-muted`}>
                {withProperty ? categoryName(task.category) : where}
              </span>
            </Link>
            <RepeatLink iconOnly taskId={line.id} />
          </div>
        </th>
        {withProperty && (
          <td title={[property?.name, where].filter(Boolean).join('\n')}>
            {property && <bdi className="block truncate">{property.name}</bdi>}
            <span className={`${second} text-muted`}>
              {property?.name === street ? placeName(task.location) : where}
            </span>
          </td>
        )}
        <td className="truncate">
          {doer ? <bdi>{fullName(doer)}</bdi> : <span className="text-muted">–</span>}
        </td>
        <td>
          {booked ? dateLabel(date, now) : dueLabel(task, now)}
          {isOverdue(task, job, now) ? (
            <span className={`${second} text-danger`}>{t('Overdue')}</span>
          ) : (
            booked && !job?.endedAt && <span className={`${second} text-muted`}>{t('Appointment')}</span>
          )}
        </td>
        <td>
          <Badge tone={STAGES[line.stage].tone}>{t(STAGES[line.stage].label)}</Badge>
          {line.waiting && <span className="block text-xs text-muted">{t('Waiting to send')}</span>}
        </td>
        <td className="text-end tabular-nums">
          {formatMoney(line.price)}
          {!job && <span className={`${second} text-muted`}>{t('Budget')}</span>}
        </td>
        <td className="text-end tabular-nums">
          {job && (
            <span className={line.payable ? 'font-bold' : 'text-muted'}>
              {outstanding > 0 ? formatMoney(outstanding) : outstanding ? t('Overpaid') : t('Paid')}
            </span>
          )}
          {need && <span className={clsx('block font-semibold text-brand', job && 'text-xs')}>{need}</span>}
        </td>
        <td className="px-0!">
          {(task.status === 'open' || unfolded) && (
            <IconButton
              icon={unfolded ? ChevronUp : ChevronDown}
              label={t('Bids and actions for {name}', { name })}
              aria-expanded={unfolded}
              onClick={onUnfold}
            />
          )}
        </td>
      </tr>
      {unfolded && (
        <tr>
          <td />
          <td colSpan={withProperty ? 8 : 7} className="px-2">
            <Unfolded id={line.id} />
          </td>
        </tr>
      )}
    </tbody>
  );
}
