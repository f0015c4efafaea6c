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

export const text = () => ({ type: 'text' }) as const;
export const key = () => ({ type: 'text', primary: true }) as const;
export const integer = () => ({ type: 'integer' }) as const;
export const bigint = () => ({ type: new BigIntType('number') });
export const double = () => ({ type: 'double' }) as const;
export const boolean = () => ({ type: 'boolean' }) as const;
export const json = () => ({ type: 'json' }) as const;
export const instant = () => ({ type: new InstantType() });

/** Columns that were added to a table with rows, and so need a default. */
export const list = () => ({ ...json(), default: '[]' }) as const;
export const blank = () => ({ ...text(), default: '' }) as const;
export const on = () => ({ ...boolean(), default: true }) as const;
export const off = () => ({ ...boolean(), default: false }) as const;

export const nullable = <Column extends object>(column: Column) => ({ ...column, nullable: true }) as const;

/** A foreign key that the row holds as a plain id. It names the other entity, which may be any module's. */
export const reference = (fieldName: string, entity: string) =>
  ({ kind: 'm:1', entity, mapToPk: true, fieldName }) as const;

/**
 * Folded copies of a row's text, for searching. They are written with the row and never read back. Folding
 * is done in code, because what PostgreSQL's `lower` does depends on the cluster's locale.
 */
export const searchColumns = () => ({
  searchText: { ...text(), lazy: true },
  locationText: { ...text(), lazy: true },
});
