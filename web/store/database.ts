import { Dexie, RangeSet } from 'dexie';

interface Wrapped {
  name?: string;
  inner?: unknown;
  failures?: unknown[];
}

/** Dexie wraps the browser's error when it arrives as an abort at commit, or during a write of many rows. */
function namesIn(error: unknown): string[] {
  const { name = '', inner, failures = [] } = Object(error) as Wrapped;
  return [name, ...[inner, ...failures].flatMap((cause) => (cause ? namesIn(cause) : []))];
}

export const isOutOfSpace = (error: unknown) => namesIn(error).includes('QuotaExceededError');

/** iOS reports a connection that it has dropped as an UnknownError, and may not say that it is closed. */
const INTERRUPTION = /^(Abort|DatabaseClosed|InvalidState|TransactionInactive|Unknown)Error$/;
const RETRIES = 2;

/** A database that outlives what browsers do to pages in the background. */
export class Database extends Dexie {
  private readonly running = new Set<IDBTransaction>();
  private timesLetGo = 0;

  constructor(name: string) {
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    this.use({
      stack: 'dbcore',
      create: (core) => ({
        ...core,
        transaction: (...scope) => this.track(core.transaction(...scope) as IDBTransaction),
      }),
    });
  }

  private track(transaction: IDBTransaction): IDBTransaction {
    this.running.add(transaction);
    for (const end of ['complete', 'abort'])
      transaction.addEventListener(end, () => this.running.delete(transaction));
    return transaction;
  }

  /** Runs a whole transaction, and again on a new connection if the browser cut it short. */
  surely<T>(transact: () => Promise<T>, retries = RETRIES): Promise<T> {
    const { timesLetGo } = this;
    // `catch`, since after an `await` a live query could lose track of what the second try reads.
    return transact().catch((error: unknown) => {
      const names = namesIn(error);
      // An abort by `letGo` can arrive with no error at all.
      const interrupted = timesLetGo < this.timesLetGo || names.some((name) => INTERRUPTION.test(name));
      if (!retries || !interrupted || isOutOfSpace(error)) throw error;
      if (names.includes('UnknownError')) this.disconnect();
      return this.surely(transact, retries - 1);
    });
  }

  /** Reads in one transaction. The answer does not wait for it to end, which is another trip to the database. */
  snapshot<T>(read: () => Promise<T>): Promise<T> {
    return this.surely(
      () =>
        new Dexie.Promise<T>((resolve, reject) => {
          this.transaction('r', this.tables, async () => resolve(await read())).catch(reject);
        }),
    );
  }

  /** The next use connects again. */
  private disconnect(): void {
    if (this.isOpen()) this.close({ disableAutoOpen: false });
  }

  /** A frozen page cannot end a transaction or make way for an upgrade, so every other tab would wait for it. */
  letGo(): void {
    this.timesLetGo++;
    for (const transaction of this.running) {
      try {
        transaction.abort();
      } catch {
        // It is already committing, which needs nothing more from this page.
      }
    }
    this.disconnect();
  }
}

/** Runs every live query again. */
export function readAgain(): void {
  Dexie.on.storagemutated.fire({ all: new RangeSet(-Infinity, [[]]) });
}
