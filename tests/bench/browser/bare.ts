import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { pageScript } from './bundle';
import type { Scope } from './scope';

const HTML = `<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<div id="root"></div><script type="module" src="/page.js"></script>`;

const WORKER = `
oninstall = (event) => event.waitUntil(caches.open('bare').then((cache) => cache.addAll(['/', '/page.js'])));
onactivate = (event) => event.waitUntil(clients.claim());
onfetch = (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate' || url.endsWith('.js')) event.respondWith(caches.match(mode === 'navigate' ? '/' : url));
};`;

/** Serves a page of one script and no styles at every address, with a service worker, and the tasks as one file. */
export async function serveBare(scope: Scope, entry: string, tasks: object[] = []) {
  const file = (type: string, text: string) => ({ type, body: gzipSync(text) });
  const page = file('text/html', HTML);
  const files = {
    '/page.js': file('text/javascript', await pageScript(entry)),
    '/sw.js': file('text/javascript', WORKER),
    '/tasks.json': file('application/json', JSON.stringify(tasks)),
  };
  const server = createServer((request, response) => {
    const { type, body } = files[request.url] ?? page;
    response.writeHead(200, { 'Content-Type': type, 'Content-Encoding': 'gzip' }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  scope.defer(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** The least that React and Dexie allow: it stores these tasks with `bulkAdd`, and draws 30 plain cards. */
export const serveBareList = (scope: Scope, tasks: object[]) =>
  serveBare(scope, 'in-page/bare-page.ts', tasks);
