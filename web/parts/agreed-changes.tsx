import { agreedChanges } from '../../shared/jobs/job';
import { formatDifference } from '../../shared/money/money';
import type { Agreement } from '../../shared/tasks/agreement';
import { useNow } from '../data/use-now';
import { momentLabel } from './moment-label';
import { Quote } from './quote';

export function AgreedChanges({ agreement }: { agreement: Agreement }) {
  const now = useNow();
  const changes = agreedChanges(agreement);
  if (!changes.length) return null;
  return (
    <div className="flex flex-col gap-2 text-sm">
      <h3 className="font-semibold">Agreed changes</h3>
      <ol className="flex flex-col gap-3">
        {changes.map(({ id, scope, amount, amountBefore, decidedAt, createdAt }) => (
          <li key={id} className="flex flex-col gap-1">
            <p className="flex justify-between gap-4">
              <span className="text-muted">{momentLabel(decidedAt ?? createdAt, now)}</span>
              <span className="font-medium tabular-nums">{formatDifference(amount - amountBefore)}</span>
            </p>
            <Quote text={scope} />
          </li>
        ))}
      </ol>
    </div>
  );
}
