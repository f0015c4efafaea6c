import { readdir } from 'node:fs/promises';
import type { MigrationObject } from '@mikro-orm/core';

/** The build keeps each as a file of its own, beside this code. */
const MIGRATION_FILE = /^(\d{4}-.+)\.[jt]s$/;

/** In order. The database stores the files' names, so a released one is never renamed. */
export async function findMigrations(): Promise<MigrationObject[]> {
  const found: MigrationObject[] = [];
  for (const file of (await readdir(import.meta.dirname)).sort()) {
    const name = MIGRATION_FILE.exec(file)?.[1];
    if (!name) continue;
    const { href } = new URL(file, import.meta.url);
    const exported = (await import(/* @vite-ignore */ href)) as Record<string, MigrationObject['class']>;
    found.push(...Object.values(exported).map((migration) => ({ name, class: migration })));
  }
  return found;
}
