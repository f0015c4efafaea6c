import { clsx } from 'clsx';
import type { Stage } from '../../../shared/domain/tasks/lifecycle';
import { msg, type Message } from '../../../shared/values/words/message';
import { t } from '../../words/t';

const STEPS: { stage: Stage; label: Message }[] = [
  { stage: 'assigned', label: msg('job::Hired') },
  { stage: 'active', label: msg('job::Started') },
  { stage: 'done', label: msg('job::Done') },
  { stage: 'completed', label: msg('job::Complete') },
];

export function JobProgress({ stage }: { stage: Stage }) {
  const reached = STEPS.findIndex((step) => step.stage === stage);
  return (
    <ol aria-label={t('Progress')} className="grid grid-cols-4 gap-1.5 text-xs">
      {STEPS.map(({ label }, index) => (
        <li
          key={label.id}
          aria-current={index === reached ? 'step' : undefined}
          className={index === reached ? 'font-bold text-brand' : 'text-muted'}
        >
          <span
            className={clsx('mb-1.5 block h-1.5 rounded-full', index <= reached ? 'bg-brand' : 'bg-line')}
          />
          {t(label)}
        </li>
      ))}
    </ol>
  );
}
