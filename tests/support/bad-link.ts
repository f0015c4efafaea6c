import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

interface Quality {
  /** In each direction, shared by all connections. */
  bytesPerSecond?: number;
  cutEveryMs?: number;
  /** Counted over both directions. It needs no clock, so a test with it can run at full speed. */
  cutEveryBytes?: number;
}

type Direction = 'up' | 'down';

const PACKET_BYTES = 1460;

/**
 * A slow link that keeps breaking, as a TCP proxy on loopback. Connections go to the servers by turns. A cut ends
 * every one, websockets too, and loses what the proxy had read and not yet passed on. Put a `FaultProxy` behind it for
 * a reverse proxy that buffers whole requests.
 */
export class BadLink {
  url = '';
  /** What has crossed the link, headers included. */
  readonly carried = { up: 0, down: 0 };
  cuts = 0;
  private quality: Quality = {};
  private timer: NodeJS.Timeout;
  private sinceCut = 0;
  private turn = 0;
  private readonly freeAt = { up: 0, down: 0 };
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer({ noDelay: true, allowHalfOpen: true }, (near) => this.join(near));

  /** Each server's `url` is read for each connection, so it may start later or again. */
  constructor(private readonly servers: { url: string }[]) {}

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  /** The link is perfect until this is called, and again after `set({})`. The counts start afresh. */
  set(quality: Quality) {
    this.quality = quality;
    this.cuts = this.sinceCut = this.carried.up = this.carried.down = 0;
    clearInterval(this.timer);
    if (quality.cutEveryMs) this.timer = setInterval(() => this.cut(), quality.cutEveryMs);
  }

  cut() {
    this.cuts++;
    this.sinceCut = 0;
    for (const socket of this.sockets) socket.destroy();
  }

  async stop() {
    clearInterval(this.timer);
    const closed = once(this.server.close(), 'close');
    for (const socket of this.sockets) socket.destroy();
    await closed;
  }

  private join(near: Socket) {
    const { hostname: host, port } = new URL(this.servers[this.turn++ % this.servers.length].url);
    const far = connect({
      host,
      port: Number(port),
      noDelay: true,
      allowHalfOpen: true,
    });
    const drop = () => [near, far].forEach((socket) => socket.destroy());
    for (const socket of [near, far])
      this.sockets.add(socket.on('error', drop).on('close', () => this.sockets.delete(socket)));
    this.carry(near, far, 'up').catch(drop);
    this.carry(far, near, 'down').catch(drop);
  }

  private async carry(from: Socket, to: Socket, direction: Direction) {
    for await (let rest of from.iterator({ destroyOnReturn: false })) {
      while (rest.length) {
        const { bytesPerSecond, cutEveryBytes = Infinity } = this.quality;
        if (bytesPerSecond)
          await this.waitForTurn(direction, Math.min(rest.length, PACKET_BYTES) / bytesPerSecond);
        if (to.destroyed) return;
        const packet = rest.subarray(
          0,
          Math.min(bytesPerSecond ? PACKET_BYTES : Infinity, cutEveryBytes - this.sinceCut),
        );
        rest = rest.subarray(packet.length);
        this.carried[direction] += packet.length;
        this.sinceCut += packet.length;
        to.write(packet);
        if (this.sinceCut >= cutEveryBytes) this.cut();
      }
    }
    to.end();
  }

  private waitForTurn(direction: Direction, seconds: number) {
    // A timer that fires a little late must not lower the rate.
    this.freeAt[direction] = Math.max(this.freeAt[direction], performance.now() - 20) + seconds * 1000;
    return sleep(Math.max(0, this.freeAt[direction] - performance.now()));
  }
}
