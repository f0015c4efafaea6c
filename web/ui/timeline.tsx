import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg } from '../../shared/values/words/message';
import { t } from '../words/t';

const states = {
  done: { spoken: msg('step::Done'), icon: Check, marker: 'bg-brand text-on-brand' },

  upcoming: { spoken: msg('step::To come'), icon: null, marker: 'border-[1.5px] border-line-strong' },
  stopped: { spoken: msg('step::Stopped'), icon: X, marker: 'bg-danger text-on-danger' },
};

export interface TimelineStep {
  title: string;
  detail?: ReactNode;
  state?: keyof typeof states;
}

export function Timeline({ steps }: { steps: readonly TimelineStep[] }) {
  return (
    <ol>
      {steps.map(({ title, detail, state = 'done' }, index) => {
        const { spoken, icon: Icon, marker } = states[state];
        return (
          <li
            key={index}

            className="group relative flex gap-3 not-last:pb-5"
          >
            <span
              className={clsx(
                'absolute start-2.75 top-7 bottom-1 w-0.5 rounded-full group-last:hidden',
                state === 'done' ? 'bg-brand' : 'bg-line',
              )}
            />
            <span className={clsx('grid size-6 shrink-0 place-items-center rounded-full', marker)}>
              {Icon && <Icon aria-hidden strokeWidth={3} className="size-3.5" />}
              <span className="sr-only">{t(spoken)}: </span>
            </span>
            <div>
              <p className={state === 'upcoming' ? 'text-muted' : 'font-semibold'}>{title}</p>
              {detail && (
                <div dir="auto" className="text-sm text-muted">
                  {detail}
                </div>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
