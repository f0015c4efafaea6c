export interface Option<T extends string = string> {
  value: T;
  label: string;
}

/** A bare string is its own label. */
export type Options<T extends string = string> = readonly (T | Option<T>)[];

export function toOptions<T extends string>(options: Options<T>): Option<T>[] {
  return options.map((option) => (typeof option === 'string' ? { value: option, label: option } : option));
}
