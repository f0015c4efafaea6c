import { existsSync, readdirSync } from 'node:fs';
import { cp, symlink, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { build } from 'vite';
import { hashSources } from './build-stamp.mjs';
import { buildDir, projectRoot } from '../paths.mjs';
import { folder as catalogues } from '../words/catalogues.mjs';

const outDir = join(buildDir, 'server');

const migrations = readdirSync(join(projectRoot, 'sync-server/migrations'))
  .filter((file) => /^\d/.test(file))
  .map((file) => /** @type {const} */ ([file.replace(/\.ts$/, ''), `sync-server/migrations/${file}`]));

/** @param {import('vite').LogLevel} logLevel */
export async function buildServer(logLevel) {
  await build({
    configFile: false,
    logLevel,
    root: projectRoot,
    publicDir: false,
    ssr: { external: true },
    define: { RULES_DIGEST: JSON.stringify(hashSources(['shared'], [])) },
    build: {
      ssr: true,
      target: 'node20',
      outDir,
      emptyOutDir: true,
      sourcemap: true,
      rolldownOptions: {
        input: {
          ...Object.fromEntries(migrations),
          main: 'sync-server/app/main.ts',
          serve: 'sync-server/app/serve.ts',
          demo: 'sync-server/demo/main.ts',
          supervisor: 'sync-server/platform/private-postgres/supervisor.js',
          'heic-worker': 'sync-server/modules/files/heic-worker.js',
          'plan-file': 'sync-server/modules/properties/plan-file.ts',
        },
        output: {
          // One flat folder: the server finds its migrations, the supervisor and the web build from import.meta.url.
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          // MikroORM knows entities and migrations by their class names.
          keepNames: true,
        },
      },
    },
  });
  await cp(catalogues, join(outDir, 'catalogues'), { recursive: true });
  await cp(join(projectRoot, 'shared/pdf/fonts'), join(outDir, 'fonts'), { recursive: true });
  if (!buildDir.startsWith(projectRoot + sep)) await linkToProject();
}

/** Outside the checkout, Node would find neither the packages nor the module type. */
async function linkToProject() {
  await writeFile(join(outDir, 'package.json'), JSON.stringify({ type: 'module' }));
  const link = join(buildDir, 'node_modules');
  if (!existsSync(link)) await symlink(join(projectRoot, 'node_modules'), link);
}
