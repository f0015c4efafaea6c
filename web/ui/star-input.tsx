import { coverClasses } from './control-classes';
import { counted } from './counted';
import type { ControlProps } from './field';
import { FieldGroup } from './field-group';
import { STAR_STEPS, StarShape } from './stars';

/** A value of 0 means not rated yet. */
export function StarInput({ value, onChange, name, ...group }: ControlProps<number>) {
  return (
    <FieldGroup role="radiogroup" {...group}>
      {({ id }) => (
        <div className="-ms-1.5 flex">
          {STAR_STEPS.map((step) => (
            <label
              key={step}
              className="relative grid size-12 place-items-center rounded-control hover:bg-accent-soft has-focus-visible:focus-ring has-disabled:opacity-50"
            >
              <input
                type="radio"
                name={name ?? id}
                value={step}
                checked={step === value}
                onChange={() => onChange(step)}
                className={coverClasses}
              />
              <StarShape fill={step <= value ? 1 : 0} className="size-9" />
              <span className="sr-only pointer-events-none">{counted(step, 'star')}</span>
            </label>
          ))}
        </div>
      )}
    </FieldGroup>
  );
}
