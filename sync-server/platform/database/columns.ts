import { BigIntType, Type } from '@mikro-orm/core';
import type { Instant } from '../../../shared/values/time/time';

/** A `timestamptz` in PostgreSQL and milliseconds in code. */
class InstantType extends Type<Instant | null, string | Date | null> {
  override convertToDatabaseValue(value: Instant | null): string | null {
    return value === null ? null : new Date(value).toISOString();
  }

  override convertToJSValue(value: string | Date | null): Instant | null {
    return value === null ? null : new Date(value).getTime();
  }

  override getColumnType(): string {
    return 'timestamptz';
  }
}

/** For the compiler alone, which works out a row's type from its columns. */
export type Holds<Value> = { holds?: NoInfer<Value> };

export const text = <Value extends string = string>(): { type: 'text' } & Holds<Value> => ({ type: 'text' });
export const key = () => ({ ...text(), primary: true }) as const;
export const integer = (): { type: 'integer' } & Holds<number> => ({ type: 'integer' });
export const bigint = (): { type: BigIntType<'number'> } & Holds<number> => ({
  type: new BigIntType('number'),
});
export const double = () => ({ type: 'double' }) as const;
export const boolean = (): { type: 'boolean' } & Holds<boolean> => ({ type: 'boolean' });
export const bytes = (): { type: 'blob' } & Holds<Buffer> => ({ type: 'blob' });
export const json = <Value>(): { type: 'json' } & Holds<Value> => ({ type: 'json' });
export const instant = (): { type: InstantType } & Holds<Instant> => ({ type: new InstantType() });

/** Columns that were added to a table with rows, and so need a default. */
export const list = () => ({ ...json(), default: '[]' }) as const;
export const blank = () => ({ ...text(), default: '' }) as const;
export const on = () => ({ ...boolean(), default: true }) as const;
export const off = () => ({ ...boolean(), default: false }) as const;

export const nullable = <Column extends object>(column: Column) => ({ ...column, nullable: true }) as const;

/** A foreign key that the row holds as a plain id. It names the other entity, which may be any module's. */
export function reference(fieldName: string, entity: string) {
  const column = { kind: 'm:1', entity, mapToPk: true, fieldName } as const;
  return column as typeof column & Holds<string>;
}

/**
 * Folded copies of a row's text, for searching. They are written with the row and never read back. Folding
 * is done in code, because what PostgreSQL's `lower` does depends on the cluster's locale.
 */
export const searchColumns = () => ({
  searchText: { ...text(), lazy: true },
  locationText: { ...text(), lazy: true },
});

/** Indexes that need SQL of their own, by name. Each is what follows the table's name. */
export const indexesOn = (
  table: string,
  indexes: Record<string, string>,
  kind: 'index' | 'unique index' = 'index',
) =>
  Object.entries(indexes).map(([name, sql]) => ({
    name,
    expression: `create ${kind} "${name}" on "${table}" ${sql}`,
  }));
