import type { CSSProperties } from 'react';

const HUE_COUNT = 24;

type HueStyle = CSSProperties & Record<'--hue-angle' | '--hue-depth', number>;

/**
 * Goes with the `hued` class. Seven shares no factor with 24, so every angle is used once and neighbours in a
 * list land far apart. Neighbours on the wheel, 15° apart, differ in depth as well.
 */
export function hueStyle(index: number): HueStyle {
  const step = (index * 7) % HUE_COUNT;
  return { '--hue-angle': (300 + step * 15) % 360, '--hue-depth': step % 2 };
}

export function hueOf(text: string): number {
  let hash = 0;
  for (const character of text) hash = (hash * 31 + (character.codePointAt(0) ?? 0)) % 65521;
  return hash % HUE_COUNT;
}
