import { clsx } from 'clsx';
import type { Stage } from '../../../shared/domain/tasks/lifecycle';
import { t } from '../../words/t';

const STEPS: { stage: Stage; label: string }[] = [
  { stage: 'assigned', label: 'Hired' },
  { stage: 'active', label: 'Started' },
  { stage: 'done', label: 'Done' },
  { stage: 'completed', label: 'Complete' },
];

export function JobProgress({ stage }: { stage: Stage }) {
  const reached = STEPS.findIndex((step) => step.stage === stage);
  return (
    <ol aria-label={t('Progress')} className="grid grid-cols-4 gap-1.5 text-xs">
      {STEPS.map(({ label }, index) => (
        <li
          key={label}
          aria-current={index === reached ? 'step' : undefined}
          className={index === reached ? 'font-bold text-brand' : 'text-muted'}
        >
          <span
            className={clsx('mb-1.5 block h-1.5 rounded-full', index <= reached ? 'bg-brand' : 'bg-line')}
          />
          {label}
        </li>
      ))}
    </ol>
  );
}
