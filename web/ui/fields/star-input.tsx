import { t } from '../../words/t';
import { coverClasses } from '../look/control-classes';
import { STAR_STEPS, StarShape } from '../stars';
import type { ControlProps } from './field';
import { Radios } from './radios';

/** A value of 0 means not rated yet. */
export function StarInput(group: ControlProps<number>) {
  return (
    <Radios<number> {...group} layout="-ms-1.5 flex">
      {(inputOf) =>
        STAR_STEPS.map((step) => (
          <label
            key={step}
            className="relative grid size-12 place-items-center rounded-control hover:bg-accent-soft has-focus-visible:focus-ring has-disabled:opacity-50"
          >
            <input {...inputOf(step)} className={coverClasses} />
            <StarShape fill={step <= group.value ? 1 : 0} className="size-9" />
            <span className="sr-only pointer-events-none">
              {t('{count, plural, one {# star} other {# stars}}', { count: step })}
            </span>
          </label>
        ))
      }
    </Radios>
  );
}
