/** A small photo goes in one request. */
const FIRST = 256 * 1024;
/** A smaller part would spend much of the link on headers and round trips. */
const CAUTIOUS = 32 * 1024;
const SMALLEST = 4 * 1024;
/** What nginx takes by default. */
const LARGEST = 1024 * 1024;

/** A cut can lose a whole part, so a part is at most this share of what has got through since the last cut. */
const AT_RISK = 1 / 8;

/** Progress moves with each part, and `fetch` cannot tell a long one from a stalled one. */
const LONGEST_MS = 4000;

/** Sizes the parts of uploads to the link. */
export class Pace {
  size = FIRST;
  private sinceCut = FIRST / AT_RISK;

  arrived(bytes: number, ms: number): void {
    this.sinceCut += bytes;
    const safe = Math.max(this.sinceCut * AT_RISK, Math.min(this.size * 2, CAUTIOUS));
    const quick = (bytes * LONGEST_MS) / Math.max(ms, 1);
    this.size = Math.floor(Math.max(SMALLEST, Math.min(safe, quick, LARGEST)));
  }

  cut(): void {
    this.sinceCut = 0;
    this.size = Math.floor(Math.max(SMALLEST, Math.min(this.size / 2, CAUTIOUS)));
  }
}
