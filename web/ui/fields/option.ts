export interface Option<T extends string = string> {
  value: T;
  label: string;
}

/** A bare string is its own label. */
export type Options<T extends string = string> = readonly (T | Option<T>)[];

export function toOptions<T extends string>(options: Options<T>): Option<T>[] {
  return options.map((option) => (typeof option === 'string' ? { value: option, label: option } : option));
}

/** The usual steps in order, with a value that was chosen freely elsewhere, such as over REST or in an address. */
export const stepOptions = (steps: number[], chosen: number | null, labelOf: (step: number) => string) =>
  [...new Set(chosen ? [...steps, chosen] : steps)]
    .sort((a, b) => a - b)
    .map((step) => ({ value: `${step}`, label: labelOf(step) }));
