import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'vite';
import { buildServer } from './building/build-server.mjs';
import { hashSources, stampFile } from './building/build-stamp.mjs';
import { buildDir, projectRoot } from './paths.mjs';
import { precompress } from './building/precompress.mjs';

// Any other inherited value would ship React's development build.
process.env.NODE_ENV = 'production';

const logLevel = process.argv.includes('--quiet') ? 'warn' : 'info';

// Hashed first and stamped last: a build that failed, or that an edit overtook, is never taken as current.
const sources = hashSources();
await rm(stampFile, { force: true });

await build({ configFile: join(projectRoot, 'vite.config.ts'), logLevel });
await precompress(join(buildDir, 'web'));
await buildServer(logLevel);

await writeFile(stampFile, sources);
