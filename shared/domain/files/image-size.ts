import { FILE_LIMITS } from './limits';

export interface Size {
  width: number;
  height: number;
}

export const scaled = ({ width, height }: Size, scale: number): Size => ({
  width: Math.max(1, Math.round(width * scale)),
  height: Math.max(1, Math.round(height * scale)),
});

/** A long image, such as a screenshot of a whole page, keeps enough of its short side for its text to be read. */
export function storedSize(size: Size): Size {
  const [long, short] = [Math.max(size.width, size.height), Math.min(size.width, size.height)];
  const { shortSide, longSide, pixels } = FILE_LIMITS.longImage;
  const readable = Math.min(shortSide / short, longSide / long, Math.sqrt(pixels / (long * short)));
  return scaled(size, Math.min(1, Math.max(FILE_LIMITS.side / long, readable)));
}

/** Longer than a phone's screen. */
const LONG = 2.5;

export const isTall = ({ width, height }: Size) => height > width * LONG;

/** The part that a thumbnail shows, and its size there: the top of a tall image, or the middle of a wide one. */
export function thumbnailOf(image: Size) {
  const width = Math.min(image.width, Math.round(image.height * LONG));
  const height = Math.min(image.height, Math.round(image.width * LONG));
  const part = { left: Math.floor((image.width - width) / 2), top: 0, width, height };
  return { part, size: scaled(part, Math.min(1, FILE_LIMITS.thumbnailSide / Math.max(width, height))) };
}
