import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Message } from '../../../shared/values/words/message';
import { useFirstSync } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { useAddress } from '../../ui/browser/use-address';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Tabs } from '../../ui/tabs';
import { t } from '../../words/t';

export interface StatusGroup<Status> {
  value: string;
  label: Message;
  statuses: Status[];
  empty: { icon: LucideIcon; title: Message; text?: Message };
}

interface StatusTabsProps<Row extends { view: { status: string } }> {
  label: string;
  groups: StatusGroup<Row['view']['status']>[];
  rows: Row[] | undefined;
  /** Where to go from an empty tab. */
  emptyAction: ReactNode;
  list: (rows: Row[]) => ReactNode;
}

/** Sorts rows into tabs by their status. The chosen tab is `?status=`, so that Back returns to it. */
export function StatusTabs<Row extends { view: { status: string } }>({
  label,
  groups,
  rows: current,
  emptyAction,
  list,
}: StatusTabsProps<Row>) {
  const covered = useHeldUnderDialog(current);
  const rows = covered ?? current;
  const stillArriving = useFirstSync();
  const [params, setParams] = useAddress();
  const filled = groups.map((group) => ({
    ...group,
    rows: rows?.filter(({ view }) => group.statuses.includes(view.status)),
  }));
  // It opens on the first tab that has anything, and stays there if that empties.
  const [start, setStart] = useState<string>();
  const first = (filled.find((group) => group.rows?.length) ?? filled[0])?.value;
  if (!start && first && rows && !stillArriving) setStart(first);
  const named = (name: string | null | undefined) => filled.find(({ value }) => value === name);
  const chosen = named(params.get('status')) ?? named(start ?? first);
  if (!chosen) return null;
  const { icon, title, text } = chosen.empty;

  return (
    <Tabs
      variant="segmented"
      label={label}
      tabs={filled.map((group) => ({ value: group.value, label: t(group.label), count: group.rows?.length }))}
      value={chosen.value}
      onChange={(status) => setParams({ ...Object.fromEntries(params), status })}
    >
      {chosen.rows?.length ? (
        <div key={chosen.value}>{list(chosen.rows)}</div>
      ) : !rows || stillArriving ? (
        <SkeletonList />
      ) : (
        <EmptyState icon={icon} title={t(title)} text={text && t(text)} action={emptyAction} />
      )}
    </Tabs>
  );
}
