import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';
import { AS_VISITOR } from '../../shared/domain/public-pages/paths';
import { freePort } from '../../sync-server/platform/private-postgres/free-port';
import { STOP_SIGNALS } from '../run.mjs';

/** The app sends a visitor on to a public page's address with `AS_VISITOR`, so only that needs passing on. */
const SERVERS_OWN = [
  '/api/',
  '/healthz',
  '/brand/',
  '/sitemap.xml',
  '/robots.txt',
  '^/[tp]/[^/]+/photos/',
  `^/[^?]+\\?(.*&)?${AS_VISITOR}=`,
];

const { PORT, HOST } = process.env;
const apiPort = await freePort();

// The Host header stays the browser's, or the server would take every write for a cross-site one.
const api = { target: `http://127.0.0.1:${apiPort}`, changeOrigin: false, ws: true };
const vite = await createServer({
  configFile: 'vite.config.ts',
  clearScreen: false,
  server: {
    host: HOST || '127.0.0.1',
    port: PORT ? Number(PORT) : undefined,
    strictPort: Boolean(PORT),
    proxy: Object.fromEntries(SERVERS_OWN.map((address) => [address, api])),
    // Vite would otherwise serve the whole checkout, with the database and the keys in ./data.
    fs: { allow: ['.', '../../shared', '../../node_modules'] },
  },
});
await vite.listen();
console.log(`Open ${vite.resolvedUrls?.local[0]} for hot reload. The API is behind it, on port ${apiPort}.`);

const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const watcher = spawn(process.execPath, [tsx, 'watch', '--clear-screen=false', 'scripts/dev/api.ts'], {
  env: { ...process.env, HOST: '127.0.0.1', PORT: String(apiPort) },
  stdio: 'inherit',
});
for (const signal of STOP_SIGNALS) process.on(signal, () => watcher.kill('SIGTERM'));
await once(watcher, 'exit');
await vite.close();
process.exitCode = watcher.exitCode ?? 1;
