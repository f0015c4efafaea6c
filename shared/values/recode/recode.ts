import { CATEGORIES } from '../categories/categories';
import { TIMEFRAMES } from '../time/timeframes';

type Coded = typeof CATEGORIES | typeof TIMEFRAMES;

const CODED_FIELDS = new Map<string, Coded>([
  ['category', CATEGORIES],
  ['categories', CATEGORIES],
  ['alertCategories', CATEGORIES],
  ['dueDate', TIMEFRAMES],
]);

/** Converts every category and timeframe in plain data, however deep. What holds none to convert is not copied. */
export function recode<Data>(data: Data, convert: (from: Coded, text: string) => string, from?: Coded): Data {
  if (typeof data === 'string') return (from ? convert(from, data) : data) as Data;
  if (typeof data !== 'object' || data === null) return data;
  let copy: object | undefined;
  for (const [name, before] of Object.entries(data) as [string, unknown][]) {
    const after = recode(before, convert, from ?? CODED_FIELDS.get(name));
    if (after !== before)
      Reflect.set((copy ??= Array.isArray(data) ? data.slice() : { ...data }), name, after);
  }
  return (copy ?? data) as Data;
}

/** Release 0.2.0 stored their English names. */
export const withCodes = <Data>(data: Data) => recode(data, (from, text) => from.find(text) ?? text);
