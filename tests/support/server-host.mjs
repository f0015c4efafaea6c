import { subscribe } from 'node:diagnostics_channel';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { hash, verify } from './remembered-argon2.mjs';

// Runs one server of the production build after another, for `hosted-server.ts`.

Object.assign(createRequire(import.meta.url)('@node-rs/argon2'), { hash, verify });

const { open } = await import(pathToFileURL(process.argv[2]).href);
const sockets = new Set();
let server;
let skew = 0;

subscribe('net.server.socket', ({ socket }) => {
  sockets.add(socket.once('close', () => sockets.delete(socket)));
});

async function stop() {
  const stopping = server?.stop();
  server = undefined;
  // To a browser, this is what a killed server looks like.
  for (const socket of sockets) socket.destroy();
  await stopping;
}

process.on('disconnect', () => process.exit());
process.on('message', async (message) => {
  skew = message.skew ?? 0;
  if (message.stop) await stop();
  if (message.env) server = await open(message.env, { clock: () => Date.now() + skew });
  process.send({ url: server?.url });
});
