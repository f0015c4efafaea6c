import type { Card } from '../../../shared/domain/people/card';

export const creatorTallies = (card: Card) => ({
  'Active tasks': card.activeTasks,
  'Completed tasks': card.completedTasks,
});

export function Tallies({ counts }: { counts: Record<string, number> }) {
  return (
    <dl className="grid auto-cols-fr grid-flow-col divide-x rounded-control bg-sunken py-2.5 text-center">
      {Object.entries(counts).map(([label, count]) => (
        <div key={label} className="flex flex-col-reverse justify-end px-2">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-xl font-bold tabular-nums">{count.toLocaleString('en-US')}</dd>
        </div>
      ))}
    </dl>
  );
}
