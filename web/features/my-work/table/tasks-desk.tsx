import { Download, SearchX } from 'lucide-react';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import type { TaskStatus } from '../../../../shared/domain/tasks/task';
import { CSV_TYPE } from '../../../../shared/values/csv/csv';
import { useQuery } from '../../../queries/use-query';
import { useNow } from '../../../session/session';
import { useHeldUnderDialog } from '../../../ui/browser/open-dialogs';
import { saveFile } from '../../../ui/browser/save-file';
import { useAddress } from '../../../ui/browser/use-address';
import { Button } from '../../../ui/button';
import { EmptyState } from '../../../ui/empty-state';
import { SkeletonList } from '../../../ui/loading/skeleton';
import { Tabs } from '../../../ui/tabs';
import { t } from '../../../words/t';
import type { StatusGroup } from '../status-tabs';
import { BulkBar } from './bulk-bar';
import { matching, sorted, tasksCsv, type Filters } from './columns';
import { TableFilters } from './table-filters';
import { readTaskLines, type TaskLine } from './task-lines';
import { TaskTable } from './task-table';

const NO_FILTERS: Filters = { q: '', property: '', doer: '', show: '' };

const download = (lines: TaskLine[]) =>
  saveFile(`${t('file-name::my-tasks')}.csv`, new Blob([tasksCsv(lines)], { type: CSV_TYPE }));

interface TasksDeskProps {
  groups: StatusGroup<TaskStatus>[];
  emptyAction: ReactNode;
}

function Desk({ all, groups, emptyAction }: TasksDeskProps & { all: TaskLine[] }) {
  const now = useNow();
  const [params, setParams] = useAddress();
  const [selected, setSelected] = useState(new Set<string>());
  const bar = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  // The address follows the keys too late to be the field's value.
  const [typed, setTyped] = useState({ q: params.get('q') ?? '', params });
  if (useNavigationType() !== NavigationType.Replace && typed.params !== params)
    setTyped({ q: params.get('q') ?? '', params });
  const { q } = typed;
  const { property, doer, show, sort, status } = {
    ...NO_FILTERS,
    sort: '',
    status: '',
    ...Object.fromEntries(params),
  };
  const ordered = useMemo(() => sorted(all, sort), [all, sort]);
  const found = useMemo(
    () => matching(ordered, { q, property, doer, show }, now),
    [ordered, q, property, doer, show, now],
  );
  const tabs = useMemo(
    () =>
      groups.map((one) => ({
        ...one,
        lines: found.filter(({ view }) => one.statuses.includes(view.status)),
      })),
    [groups, found],
  );
  const tab = tabs.find(({ value }) => value === status);
  const lines = tab?.lines ?? found;
  // What a filter hides is never acted on.
  const chosen = lines.filter(({ id }) => selected.has(id));

  function change(values: Record<string, string>) {
    if (values.q !== undefined) setTyped({ q: values.q, params });
    // From the address itself, which two quick changes both reach before the page is drawn again.
    const next = Object.entries({ ...Object.fromEntries(new URLSearchParams(location.search)), ...values });
    setParams(next.filter(([, value]) => value));
  }

  function select(ids: string[], value: boolean) {
    const next = new Set(selected);
    for (const id of ids) next[value ? 'add' : 'delete'](id);
    setSelected(next);
  }

  function clear() {
    setSelected(new Set());
    list.current?.focus({ preventScroll: true });
  }

  return (
    <div className="flex flex-col gap-3">
      <TableFilters lines={all} filters={{ q, property, doer, show }} onChange={change} />
      <Tabs
        variant="segmented"
        label={t('Task status')}
        tabs={[
          { value: 'all', label: t('tasks::All'), count: found.length },
          ...tabs.map((one) => ({ value: one.value, label: t(one.label), count: one.lines.length })),
        ]}
        value={tab?.value ?? 'all'}
        onChange={(value) => change({ status: value === 'all' ? '' : value })}
      >
        <div ref={list} tabIndex={-1} className="outline-none">
          {lines.length ? (
            <TaskTable
              {...{ lines, sort, selected }}
              withProperty={all.some((line) => line.property)}
              onSort={(value) => change({ sort: value })}
              onSelect={select}
              onAct={() => bar.current?.querySelector('button')?.focus()}
            />
          ) : tab && found.length === all.length ? (
            <EmptyState
              icon={tab.empty.icon}
              title={t(tab.empty.title)}
              text={tab.empty.text && t(tab.empty.text)}
              action={emptyAction}
            />
          ) : (
            <EmptyState
              icon={SearchX}
              title={t('None of your tasks match.')}
              action={
                <Button variant="secondary" onClick={() => change({ ...NO_FILTERS, status: '' })}>
                  {t('Show Everything')}
                </Button>
              }
            />
          )}
        </div>
      </Tabs>
      <BulkBar ref={bar} lines={chosen} onDownload={() => download(chosen)} onClear={clear} />
      {lines.length > 0 && !chosen.length && (
        <div className="flex items-center justify-between gap-4 print:hidden">
          <p className="text-xs text-muted">
            {t(
              'Arrow keys move between rows, Space selects, Shift selects a range, and Enter leads to the actions.',
            )}
          </p>
          <Button
            variant="ghost"
            size="sm"
            icon={Download}
            className="shrink-0"
            onClick={() => download(lines)}
          >
            {t('Download CSV')}
          </Button>
        </div>
      )}
    </div>
  );
}

/** The creator's tasks as a table. Its search, filters and order are in the address. */
export function TasksDesk(props: TasksDeskProps) {
  const current = useQuery(readTaskLines, []);
  const all = useHeldUnderDialog(current) ?? current;
  return all ? <Desk all={all} {...props} /> : <SkeletonList />;
}
