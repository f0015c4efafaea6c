import { phrase } from '../../../shared/values/words/phrase';
import { ApiError } from '../http/api-error';

interface Shares {
  /** Of all accounts together. */
  bytes: number;
  /** Of one account. At 0 its claims go one after another, whatever their size. */
  bytesForOne: number;
  waitingForOne?: number;
}

/** Lets claims in, in order, while they fit. One that is larger than the whole goes in alone. */
class Line {
  held = 0;
  readonly waiting: { bytes: number; admit: () => void }[] = [];

  constructor(private readonly room: number) {}

  enter(bytes: number) {
    return new Promise<void>((admit) => {
      this.waiting.push({ bytes, admit });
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

  /** Resolves to the function that gives the bytes back. It throws a 429 when the account's line is full. */
  async claim(account: string, wanted: number): Promise<() => void> {
    const { bytesForOne, waitingForOne: max = 200 } = this.shares;
    const bytes = Math.max(1, Math.ceil(wanted));
    const own = this.accounts.get(account) ?? new Line(bytesForOne);
    if (own.waiting.length >= max)
      throw new ApiError(429, 'too-many-requests', phrase('limit.waiting', { max }), { retryAfter: 10 });
    this.accounts.set(account, own);
    await own.enter(bytes);
    await this.everyone.enter(bytes);
    return () => {
      this.everyone.leave(bytes);
      own.leave(bytes);
      if (!own.held) this.accounts.delete(account);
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
