/** A small photo goes in one request. */
const FIRST = 256 * 1024;
/** A smaller part would spend much of the link on headers and round trips. */
const CAUTIOUS = 32 * 1024;
const SMALLEST = 4 * 1024;
/** What nginx takes by default. */
const LARGEST = 1024 * 1024;

/** A cut can lose a whole part, so a part is at most this share of what has got through since the last cut. */
const AT_RISK = 1 / 8;

/**
 * How long a part should take. A browser hides a cut on a connection that it has used before, and sends the whole part
 * again, so parts are brief even where no cut was seen. They are longer only where round trips would eat the time.
 */
const PART_MS = { least: 1500, most: 4000, roundTrips: 4 };

/** A brief part is mostly round trip, so only a longer one can show that the link is slow. */
const SLOW = { bytesPerMs: 100, partMs: 1000 };

/** Sizes the parts of uploads to the link. */
export class Pace {
  size = FIRST;
  slow = false;
  private sinceCut = FIRST / AT_RISK;
  private roundTripMs: number | undefined;
  private measured = false;

  /** An empty part was answered. */
  asked(ms: number): void {
    this.roundTripMs = Math.min(this.roundTripMs ?? ms, ms);
    if (!this.measured) this.size = Math.min(this.size, CAUTIOUS);
  }

  arrived(bytes: number, ms: number): void {
    this.measured = true;
    this.slow = bytes < ms * SLOW.bytesPerMs && (this.slow || ms >= SLOW.partMs);
    this.sinceCut += bytes;
    const safe = Math.max(this.sinceCut * AT_RISK, Math.min(this.size * 2, CAUTIOUS));
    const { least, most, roundTrips } = PART_MS;
    const aimMs = Math.min(most, Math.max(least, (this.roundTripMs ?? 0) * roundTrips));
    const quick = (bytes * aimMs) / Math.max(ms, 1);
    this.size = Math.floor(Math.max(SMALLEST, Math.min(safe, quick, LARGEST)));
  }

  cut(): void {
    this.sinceCut = 0;
    this.size = Math.floor(Math.max(SMALLEST, Math.min(this.size / 2, CAUTIOUS)));
  }
}
