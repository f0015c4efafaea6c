import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = resolve(dirname(fileURLToPath(import.meta.url)), '..');

export const buildDir = resolve(projectRoot, process.env.BUILD_DIR || 'dist');
