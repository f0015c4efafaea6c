import { createECDH, createPublicKey, randomBytes, verify, type ECDH } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer, globalAgent, type Server } from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { generate } from 'selfsigned';
import type { ApiClient } from './api-client';

const MAX_BODY_BYTES = 4096;

/** `hold` leaves the request open until `release`, `reset` drops it, and `cut` ends a 201 in mid-body. */
type Answer = number | { status: number; headers: object } | 'hold' | 'reset' | 'cut';

/** One browser's subscription, and what was sent to it. */
export class PushDevice {
  /** Every push that passed the checks, whatever it was answered: `{ text, payload, headers, claims }`. */
  readonly requests = [];
  /** Those that were answered with success. */
  readonly delivered = [];
  readonly script: Answer[] = [];
  readonly ecdh: ECDH = createECDH('prime256v1');
  readonly keys = {
    p256dh: this.ecdh.generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };

  constructor(
    readonly endpoint: string,
    readonly vapidKey: string,
  ) {}

  /** The next pushes get these answers, and later ones 201. */
  answer(...answers: Answer[]) {
    this.script.push(...answers);
    return this;
  }

  get titles() {
    return this.delivered.map(({ payload }) => payload.notification.title);
  }

  /** As a browser's subscription gives it. */
  toJSON() {
    return { endpoint: this.endpoint, expirationTime: null, keys: this.keys };
  }
}

/** The token's claims, if it meets RFC 8292. */
function checkVapid(header: string, vapidKey: string, audience: string) {
  const [, head, body, signature, k] = /^vapid t=(.+)\.(.+)\.(.+), ?k=(.+)$/.exec(header) ?? [];
  if (k !== vapidKey) return null;
  const part = (from, to) => Buffer.from(k, 'base64url').subarray(from, to).toString('base64url');
  const key = createPublicKey({
    format: 'jwk',
    key: { kty: 'EC', crv: 'P-256', x: part(1, 33), y: part(33, 65) },
  });
  const signed = Buffer.from(`${head}.${body}`);
  if (!verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url')))
    return null;
  const claims = JSON.parse(Buffer.from(body, 'base64url').toString());
  const hoursLeft = (claims.exp - Date.now() / 1000) / 3600;
  const contact = /^(mailto|https):/.test(claims.sub) && !claims.sub.includes('localhost');
  return claims.aud === audience && hoursLeft > 0 && hoursLeft <= 24 && contact ? claims : null;
}

/**
 * A push service on loopback, over https, that checks the VAPID token and decrypts the payload. Start it
 * before the server, and give its `settings` to a `TestServer` or a `ServerProcess`.
 */
export class PushService {
  origin = '';
  settings: Record<string, string> = {};
  /** Each answers one request that is being held open. */
  readonly held = new Set<(status: number) => void>();
  private readonly devices = new Map<string, PushDevice>();
  private server: Server;
  private dir = '';
  private certificate = '';

  async start() {
    const { cert, private: key } = await generate(
      [{ name: 'commonName', value: randomBytes(8).toString('hex') }],
      {
        keyType: 'ec',
        algorithm: 'sha256',
        extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
      },
    );
    this.server = createServer({ cert, key }, (request, response) => {
      this.receive(request, response).catch(() => response.writeHead(400).end());
    });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const host = `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    this.origin = `https://${host}`;

    // Another process trusts the certificate through the file, and this one through its default agent.
    this.dir = await mkdtemp(join(tmpdir(), 'nearhand-push-'));
    this.settings = { PUSH_HOSTS: host, NODE_EXTRA_CA_CERTS: join(this.dir, 'ca.pem') };
    await writeFile(this.settings.NODE_EXTRA_CA_CERTS, cert);
    this.certificate = cert;
    globalAgent.options.ca = [...((globalAgent.options.ca as string[]) ?? []), cert];
    return this;
  }

  /** A subscription that no server has been told of. */
  newDevice(vapidKey: string) {
    const path = `/push/${randomBytes(12).toString('hex')}`;
    this.devices.set(path, new PushDevice(this.origin + path, vapidKey));
    return this.devices.get(path);
  }

  /** Subscribes a new device under this client's sign-in. */
  async subscribe(client: ApiClient) {
    const device = this.newDevice((await client.ok('GET', '/api/config')).alerts.vapidKey);
    await client.ok('POST', '/api/push-subscription', device);
    return device;
  }

  release(status = 201) {
    for (const answer of [...this.held]) answer(status);
  }

  async stop() {
    const others = (globalAgent.options.ca as string[]).filter((one) => one !== this.certificate);
    if (others.length) globalAgent.options.ca = others;
    else delete globalAgent.options.ca;
    this.server.close().closeAllConnections();
    await rm(this.dir, { recursive: true });
  }

  private async receive(request, response) {
    const { headers } = request;
    const body = await buffer(request);
    const device = this.devices.get(request.url);
    const refuse = (status) => void response.writeHead(status).end();
    if (!device) return refuse(404);
    const claims = checkVapid(headers.authorization ?? '', device.vapidKey, this.origin);
    if (!claims) return refuse(403);
    if (body.length > MAX_BODY_BYTES) return refuse(413);
    const wellFormed = headers.ttl > 0 && /^[\w-]{0,32}$/.test(headers.topic ?? '');
    if (request.method !== 'POST' || headers['content-encoding'] !== 'aes128gcm' || !wellFormed)
      return refuse(400);

    const text = ece
      .decrypt(body, { version: 'aes128gcm', privateKey: device.ecdh, authSecret: device.keys.auth })
      .toString();
    const push = { text, payload: JSON.parse(text), headers, claims };
    device.requests.push(push);
    const respond = (status: number, extra = {}) => {
      this.held.delete(respond);
      if (status < 300) device.delivered.push(push);
      response.writeHead(status, extra).end();
    };

    const answer = device.script.shift() ?? 201;
    if (answer === 'hold') {
      this.held.add(respond);
      response.on('close', () => this.held.delete(respond));
    } else if (answer === 'reset') request.socket.destroy();
    else if (answer === 'cut') {
      device.delivered.push(push);
      response.writeHead(201, { 'content-length': 9 }).write('cut', () => request.socket.destroy());
    } else if (typeof answer === 'number') respond(answer);
    else respond(answer.status, answer.headers);
  }
}
