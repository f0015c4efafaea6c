import { clsx } from 'clsx';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useRef, useState, type KeyboardEvent } from 'react';
import { Card } from '../../../ui/card';
import { Checkbox } from '../../../ui/fields/toggles';
import { RowsInView } from '../../../ui/rows-in-view';
import { formatMoney } from '../../../words/formats';
import { t } from '../../../words/t';
import { COLUMNS } from './columns';
import type { TaskLine } from './task-lines';
import { TaskRow } from './task-row';

const idOf = ({ id }: TaskLine) => id;

interface TaskTableProps {
  lines: TaskLine[];
  withProperty: boolean;
  sort: string;
  onSort: (sort: string) => void;
  selected: Set<string>;
  onSelect: (ids: string[], selected: boolean) => void;
  /** Enter on a checkbox. */
  onAct: () => void;
}

function Heading({
  column,
  sort,
  onSort,
}: { column: (typeof COLUMNS)[number] } & Pick<TaskTableProps, 'sort' | 'onSort'>) {
  const { key, label, className } = column;
  const direction = sort === key ? 'ascending' : sort === `-${key}` ? 'descending' : undefined;
  const Icon = direction === 'descending' ? ArrowDown : ArrowUp;
  return (
    <th scope="col" aria-sort={direction} className={className}>
      <button
        type="button"
        onClick={() => onSort(!direction ? key : direction === 'ascending' ? `-${key}` : '')}
        className={clsx(
          'group flex min-h-11 w-full items-center gap-1 rounded-lg px-2 font-semibold -outline-offset-2',
          className.includes('text-end') && 'flex-row-reverse',
          direction ? 'text-brand' : 'text-muted hover:text-ink',
        )}
      >
        {t(label)}
        <Icon aria-hidden className={clsx('size-4', !direction && 'opacity-0 group-hover:opacity-100')} />
      </button>
    </th>
  );
}

export function TaskTable({ lines, withProperty, selected, onSelect, onAct, ...order }: TaskTableProps) {
  const [unfolded, setUnfolded] = useState<string>();
  const shift = useRef(false);
  const anchor = useRef<string>(undefined);
  const columns = COLUMNS.filter(({ key }) => withProperty || key !== 'property');
  const outstanding = lines.reduce((sum, line) => sum + Math.max(0, line.outstanding), 0);

  /** With Shift, everything from the row that was last ticked. */
  function select(index: number, value: boolean) {
    const last = shift.current ? lines.findIndex(({ id }) => id === anchor.current) : -1;
    const from = last < 0 ? index : last;
    anchor.current = lines[index]?.id;
    onSelect(lines.slice(Math.min(from, index), Math.max(from, index) + 1).map(idOf), value);
  }

  function onKeyDown({ target, currentTarget: table, ...event }: KeyboardEvent<HTMLTableElement>) {
    // React also hands up the keys of a row's dialogs.
    if (!(target instanceof HTMLElement) || !table.contains(target)) return false;
    if (event.key === 'Enter' && target instanceof HTMLInputElement) onAct();
    const row = target.closest<HTMLElement>('tbody > [aria-rowindex]');
    const cell = target.closest<HTMLTableCellElement>('td, th');
    if (!row || !cell) return false;
    const index = Number(row.getAttribute('aria-rowindex')) - 2;
    const to = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: lines.length - 1 }[event.key];
    if (to === undefined) return false;
    const next = table.querySelector(`tbody > [aria-rowindex="${to + 2}"]`);
    (
      next?.children[cell.cellIndex]?.querySelector<HTMLElement>('a, button, input') ??
      next?.querySelector('a')
    )?.focus();
    if (next && event.shiftKey)
      onSelect(lines.slice(Math.min(index, to), Math.max(index, to) + 1).map(idOf), true);
    return true;
  }

  return (
    <Card flush>
      <table
        aria-label={t('My tasks')}
        aria-rowcount={lines.length + 1}
        className="w-full table-fixed text-sm"
        onKeyDown={(event) => onKeyDown(event) && event.preventDefault()}
        onClickCapture={({ shiftKey }) => (shift.current = shiftKey)}
      >
        <thead className="sticky top-(--top-row-height) z-10 bg-sunken">
          <tr aria-rowindex={1}>
            <td className="w-14 ps-4">
              <Checkbox
                hideLabel
                label={t('Select all')}
                value={lines.every(({ id }) => selected.has(id))}
                onChange={(value) => onSelect(lines.map(idOf), value)}
              />
            </td>
            {columns.map((column) => (
              <Heading key={column.key} column={column} {...order} />
            ))}
            <td className="w-12" />
          </tr>
        </thead>
        <RowsInView name="my-tasks" rows={lines} idOf={idOf} rowHeight={57} spacer="tbody">
          {(line, place) => (
            <TaskRow
              {...{ line, place, withProperty }}
              selected={selected.has(line.id)}
              onSelect={(value) => select(place['data-index'], value)}
              unfolded={unfolded === line.id}
              onUnfold={() => setUnfolded(unfolded === line.id ? undefined : line.id)}
            />
          )}
        </RowsInView>
      </table>
      <p className="flex justify-between gap-4 border-t bg-sunken py-3 ps-4 pe-15 text-sm text-muted">
        <span aria-live="polite">
          {t('{count, plural, one {# task} other {# tasks}}', { count: lines.length })}
        </span>
        {outstanding > 0 && (
          <span className="font-semibold text-ink tabular-nums">
            {t('{amount} outstanding', { amount: formatMoney(outstanding) })}
          </span>
        )}
      </p>
    </Card>
  );
}
