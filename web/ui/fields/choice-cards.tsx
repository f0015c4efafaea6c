import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { choiceClasses, coverClasses } from '../look/control-classes';
import type { Option } from './option';
import { Radios, type RadioProps } from './radios';

export interface CardOption<T extends string = string> extends Option<T> {
  description?: string;
  icon?: LucideIcon;
}

type ChoiceCardsProps<T extends string> = RadioProps<T> & { options: readonly CardOption<T>[] };

export function ChoiceCards<T extends string>({ options, ...group }: ChoiceCardsProps<T>) {
  return (
    <Radios<T> {...group} layout="grid grid-cols-[repeat(auto-fit,minmax(min(100%,18rem),1fr))] gap-2.5">
      {(inputOf, id) =>
        options.map(({ icon: Icon, ...choice }, index) => {
          const checked = choice.value === group.value;
          return (
            <label
              key={choice.value}
              className={clsx(choiceClasses, 'flex items-center gap-3 rounded-2xl p-3.5')}
            >
              <input
                {...inputOf(choice.value)}
                aria-labelledby={`${id}-${index}`}
                aria-describedby={choice.description && `${id}-${index}-description`}
                className={coverClasses}
              />
              {Icon && (
                <span
                  className={clsx(
                    'grid size-10 shrink-0 place-items-center rounded-control',
                    checked ? 'bg-brand text-on-brand' : 'bg-ink/6 text-muted',
                  )}
                >
                  <Icon aria-hidden className="size-5" />
                </span>
              )}
              <span className="flex-1">
                <span id={`${id}-${index}`} className="block font-semibold">
                  {choice.label}
                </span>
                {choice.description && (
                  <span id={`${id}-${index}-description`} className="block text-sm text-muted">
                    {choice.description}
                  </span>
                )}
              </span>
              <span
                className={clsx(
                  'size-5 shrink-0 rounded-full bg-surface',
                  checked ? 'border-6 border-brand' : 'border-[1.5px] border-line-strong',
                )}
              />
            </label>
          );
        })
      }
    </Radios>
  );
}
