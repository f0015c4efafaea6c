import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { SpendingLine } from '../../../shared/domain/spending/spending';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { fullDate } from '../../domain/time/date-labels';
import { Button } from '../../ui/button';
import { Link } from '../../ui/link';
import { TitledSection } from '../../ui/titled-section';
import { formatExactMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';

const FIRST = 8;
const MORE = 50;

/** Newest first. Each leads to its job's receipt. */
export function PaymentLines({ lines }: { lines: SpendingLine<AgreementView>[] }) {
  const [limit, setLimit] = useState(FIRST);
  return (
    <TitledSection title={t('Payments')}>
      <ul className="-my-2 divide-y">
        {lines
          .slice(-limit)
          .toReversed()
          .map(({ job, property, at, amount }, index) => (
            <li key={index} className="relative flex items-center justify-between gap-4 py-2.5">
              <div className="min-w-0">
                <Link
                  dir="auto"
                  to={`${taskPath(job.taskId)}/receipt?agreement=${job.id}`}
                  className="font-medium after:absolute after:inset-0 hover:underline"
                >
                  {job.task.title}
                </Link>
                <p className="text-sm text-muted">
                  {[fullDate(at), property?.name, fullName(job.doer)].filter(Boolean).join(' · ')}
                </p>
              </div>
              <span className="shrink-0 font-semibold tabular-nums">{formatExactMoney(amount)}</span>
            </li>
          ))}
      </ul>
      {lines.length > limit && (
        <Button variant="ghost" size="sm" onClick={() => setLimit(limit + MORE)}>
          {t('Show More')}
        </Button>
      )}
    </TitledSection>
  );
}
