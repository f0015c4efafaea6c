import type { ComponentProps, ReactNode } from 'react';
import { Chip } from '../chip';
import type { ControlProps } from './field';
import { FieldGroup } from './field-group';
import { toOptions, type Options } from './option';

export type RadioProps<T> = ControlProps<T | '' | null, NoInfer<T>>;

interface RadiosProps<T> extends RadioProps<T> {
  layout: string;
  /** Draws the choices, each around an input with the props that it is given. */
  children: (inputOf: (choice: T) => ComponentProps<'input'> & { type: 'radio' }, id: string) => ReactNode;
}

export function Radios<T extends string | number>({
  value,
  onChange,
  name,
  layout,
  children,
  ...group
}: RadiosProps<T>) {
  const inputIn = (id: string) => (choice: T) => ({
    type: 'radio' as const,
    name: name ?? id,
    value: choice,
    checked: choice === value,
    onChange: () => onChange(choice),
  });
  return (
    <FieldGroup role="radiogroup" {...group}>
      {({ id }) => <div className={layout}>{children(inputIn(id), id)}</div>}
    </FieldGroup>
  );
}

export function ChoiceChips<T extends string>({
  options,
  ...group
}: RadioProps<T> & { options: Options<T> }) {
  return (
    <Radios<T> {...group} layout="flex flex-wrap gap-2">
      {(inputOf) =>
        toOptions(options).map(({ value, label }) => <Chip key={value} label={label} {...inputOf(value)} />)
      }
    </Radios>
  );
}
