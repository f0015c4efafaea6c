import { ID_PATTERN } from '../../../shared/values/input/fields';

/**
 * The id is written in hex, since two ids may differ only in case and some file systems ignore case.
 * Disk and bucket use the same names, so files move between them by copying.
 */
export function storedName(key: string): string {
  const [, id = '', rest] = /^([^.]*)((?:\.[a-z0-9]+){1,2})$/.exec(key) ?? [];
  if (!ID_PATTERN.test(id)) throw new Error(`${JSON.stringify(key)} is not a storage key.`);
  return `${Buffer.from(id).toString('hex')}${rest}`;
}
