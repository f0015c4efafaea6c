import type { Agreement } from '../../../shared/domain/hires/agreement';
import { agreedChanges } from '../../../shared/domain/hires/job';
import { formatDifference } from '../../../shared/values/money/money';
import { useNow } from '../../session/use-now';
import { Quote } from '../../ui/quote';
import { momentLabel } from '../time/date-labels';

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
