import { createServer } from 'node:http';
import process from 'node:process';
import { buffer } from 'node:stream/consumers';
import { WebSocketServer } from 'ws';

// The least that a server can do: it sends the body of each request to every socket, encoded once.
const server = createServer(async (request, response) => {
  const frame = await buffer(request);
  response.end('{}');
  for (const socket of sockets.clients) socket.send(frame, { binary: false });
});
const sockets = new WebSocketServer({ server });
server.listen(0, '127.0.0.1', () => {
  process.stdout.write(`running at http://127.0.0.1:${server.address().port}\n`);
});
