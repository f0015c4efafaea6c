import { phrase } from '../../../shared/values/words/phrase';
import { TimeoutError } from '../database/outage';
import { ApiError } from '../http/api-error';

/** A wait in an account's own line and then one in everyone's both end before a silent connection is cut. */
export const TURN_MS = 80_000;

interface Shares {
  /** Of all accounts together. */
  bytes: number;
  /** Of one account. At 0 its claims go one after another, whatever their size. */
  bytesForOne: number;
  waitingForOne?: number;
  patienceMs?: number;
}

/** Lets claims in, in order, while they fit. One that is larger than the whole goes in alone. */
class Line {
  held = 0;
  readonly waiting: { bytes: number; admit: () => void }[] = [];

  constructor(private readonly room: number) {}

  enter(bytes: number, patienceMs: number) {
    return new Promise<void>((resolve, reject) => {
      const timer = setTimeout(() => {
        this.waiting.splice(this.waiting.indexOf(claim), 1);
        reject(new TimeoutError('room in memory'));
        this.leave(0);
      }, patienceMs);
      function admit() {
        clearTimeout(timer);
        resolve();
      }
      const claim = { bytes, admit };
      this.waiting.push(claim);
      this.leave(0);
    });
  }

  leave(bytes: number) {
    this.held -= bytes;
    for (let [next] = this.waiting; next; [next] = this.waiting) {
      if (this.held && this.held + next.bytes > this.room) return;
      this.waiting.shift();
      this.held += next.bytes;
      next.admit();
    }
  }
}

/**
 * Shares out bytes. A claim waits behind its account's other claims before it joins everyone's line, so an account has
 * no more than its share ahead of anyone, however much it asks for.
 */
export class Budget {
  private readonly everyone: Line;
  private readonly accounts = new Map<string, Line>();

  constructor(private readonly shares: Shares) {
    this.everyone = new Line(shares.bytes);
  }

  get held() {
    return this.everyone.held;
  }

  /** Resolves to the function that gives the bytes back. It throws a 429 when the account's line is full, and times out. */
  async claim(account: string, wanted: number): Promise<() => void> {
    const { bytesForOne, waitingForOne: max = 200, patienceMs = TURN_MS } = this.shares;
    const bytes = Math.max(1, Math.ceil(wanted));
    const own = this.accounts.get(account) ?? new Line(bytesForOne);
    if (own.waiting.length >= max)
      throw new ApiError(429, 'too-many-requests', phrase('limit.waiting', { max }), { retryAfter: 10 });
    this.accounts.set(account, own);
    const leaveOwn = () => {
      own.leave(bytes);
      if (!own.held) this.accounts.delete(account);
    };
    await own.enter(bytes, patienceMs);
    await this.everyone.enter(bytes, patienceMs).catch((error: unknown) => {
      leaveOwn();
      throw error;
    });
    return () => {
      this.everyone.leave(bytes);
      leaveOwn();
    };
  }

  async run<Result>(account: string, bytes: number, work: () => Promise<Result>): Promise<Result> {
    const giveBack = await this.claim(account, bytes);
    try {
      return await work();
    } finally {
      giveBack();
    }
  }
}
