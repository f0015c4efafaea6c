/** `end` is the first byte that is left out. */
export interface ByteRange {
  start: number;
  end: number;
}
