import { writeFile } from 'node:fs/promises';
import { REFERENCE } from './reference/reference';

for (const [path, describe] of Object.entries(REFERENCE))
  await writeFile(new URL(`../${path}`, import.meta.url), describe());
