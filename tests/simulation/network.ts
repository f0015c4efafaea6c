import { Unreachable } from '../../web/http/http';
import type { Random } from './random';

/** Loses, repeats, delays and garbles requests. A delayed one waits until the simulation releases it. */
export class FaultyNetwork {
  readonly faults = { lostRequest: 0, lostAnswer: 0, repeated: 0, delayed: 0, garbled: 0 };
  private readonly held: (() => void)[] = [];
  private readonly errors: unknown[] = [];
  private moving = 0;
  private onStill = () => {};
  private healed = false;

  constructor(private readonly random: Random) {}

  /** Starts work that goes on until it ends or is held in the network. */
  start(work: () => Promise<unknown>) {
    this.moving++;
    work()
      .catch((error) => error instanceof Unreachable || this.errors.push(error))
      .finally(() => this.pause());
  }

  async still() {
    if (this.moving) await new Promise<void>((resolve) => (this.onStill = resolve));
    if (this.errors.length) throw this.errors[0];
  }

  release(count: number) {
    while (count-- > 0 && this.held.length) {
      this.moving++;
      this.held.splice(this.random.below(this.held.length), 1)[0]();
    }
  }

  /** Lets everything that is held run to its end without further faults. */
  async flush() {
    this.healed = true;
    this.release(Infinity);
    await this.still();
    this.healed = false;
  }

  through(send) {
    return async (path, { signal: _signal, ...init }) => {
      if (this.fault('lostRequest', 8)) throw new TypeError('The request was lost.');
      if (this.fault('repeated', 15))
        this.start(() => this.hold().then(async () => (await send(path, init)).text()));
      if (this.fault('delayed', 25)) await this.hold();
      const response = await send(path, init);
      const text = await response.text();
      if (this.fault('delayed', 25)) await this.hold();
      if (this.fault('lostAnswer', 12)) throw new TypeError('The answer was lost.');
      if (this.fault('garbled', 5))
        return new Response(this.random.pick(['<html>Hotel Wi-Fi</html>', text.slice(0, -9)]));
      return new Response(text, { status: response.status });
    };
  }

  private fault(kind: keyof FaultyNetwork['faults'], percent: number) {
    const happens = !this.healed && this.random.chance(percent);
    if (happens) this.faults[kind]++;
    return happens;
  }

  private hold() {
    const released = new Promise<void>((resolve) => this.held.push(resolve));
    this.pause();
    return released;
  }

  private pause() {
    if (--this.moving === 0) this.onStill();
  }
}
