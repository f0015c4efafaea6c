import type { ReportEntry } from './report-entries';

export function ChecklistProgress({ entries }: { entries: ReportEntry[] }) {
  const items = entries.filter(({ item }) => item > 0);
  if (!items.length) return null;
  const done = items.filter((entry) => entry.done).length;
  return (
    <div className="flex items-center gap-3">
      <div aria-hidden className="h-2 flex-1 overflow-hidden rounded-full bg-ink/12">
        <div
          style={{ width: `${(done / items.length) * 100}%` }}
          className="h-full bg-brand transition-[width]"
        />
      </div>
      <p className="text-sm font-semibold tabular-nums">
        {done} of {items.length} done
      </p>
    </div>
  );
}
