interface Field<Value = unknown, Shown extends boolean = boolean> {
  shown: Shown;
  /** What a new row starts with, and what a view that was stored before the field existed is given. */
  default?: Value;
}

export type Fields = Record<string, Field>;

/** A field that the row's audience sees. */
export function shown<Value>(): Field<Value, true>;
export function shown<Value>(initial: Value): Required<Field<Value, true>>;
export function shown(...initial: unknown[]): Field {
  return initial.length ? { shown: true, default: initial[0] } : { shown: true };
}

/** A field that never leaves the server. It is optional in the row's type, since rules also run on devices. */
export const hidden = <Value>(initial: Value): Required<Field<Value, false>> => ({
  shown: false,
  default: initial,
});

type ValueOf<One extends Field> = Required<One>['default'];

export type RowOf<All extends Fields> = {
  [Name in keyof All as All[Name]['shown'] extends true ? Name : never]: ValueOf<All[Name]>;
} & { [Name in keyof All as All[Name]['shown'] extends true ? never : Name]?: ValueOf<All[Name]> };

type Defaults<All extends Fields> = {
  [Name in keyof All as All[Name] extends { default: unknown } ? Name : never]: ValueOf<All[Name]>;
};

export function defaultsOf<All extends Fields>(fields: All): Defaults<All> {
  const given = Object.entries(fields).filter(([, field]) => 'default' in field);
  return Object.fromEntries(given.map(([name, field]) => [name, field.default])) as Defaults<All>;
}
