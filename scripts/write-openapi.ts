import { writeFile } from 'node:fs/promises';
import { describeApi } from './describe-api';

await writeFile(new URL('../docs/openapi.json', import.meta.url), describeApi());
