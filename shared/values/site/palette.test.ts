import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { luminanceOf, paletteOf } from './palette';

const css = readFileSync(new URL('../../../web/ui/look/colors.css', import.meta.url), 'utf8');
const [light, dark] = css
  .split('@media')
  .map((part) =>
    Object.fromEntries([...part.matchAll(/--color-([\w-]+): (#\w{6});/g)].map((one) => one.slice(1))),
  );

const measured = {};
const luminance = (hex) => (measured[hex] ??= luminanceOf([...Buffer.from(hex.slice(1), 'hex')]) + 0.05);
const contrast = (one, other) =>
  Math.max(luminance(one) / luminance(other), luminance(other) / luminance(one));

const PLAIN = ['page', 'surface', 'raised', 'sunken'];
const GROUNDS = [...PLAIN, ...Object.keys(light).filter((name) => name.endsWith('-soft'))];
const PAIRS: [texts: string[], grounds: string[], least: number][] = [
  [['brand', 'brand-strong', 'ink', 'muted'], GROUNDS, 4.5],
  [['danger', 'success', 'warning', 'info', 'accent-ink'], [...PLAIN, 'brand-soft'], 4.5],
  [['on-brand'], ['brand', 'brand-strong'], 4.5],
  [['on-deep', 'on-deep-muted', 'accent'], ['deep'], 4.5],
  [['line-strong'], PLAIN, 3],
];

test('the measure is WCAG’s', () => expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2));

test('any color keeps AA contrast, light and dark', () => {
  const steps = ['00', '33', '66', '99', 'cc', 'ff'];
  const colors = steps.flatMap((red) =>
    steps.flatMap((green) => steps.map((blue) => `#${red}${green}${blue}`)),
  );
  const faults = colors.flatMap((color) => {
    const own = paletteOf(color);
    const themes = [
      { ...light, ...own.light },
      { ...light, ...own.light, ...dark, ...own.dark },
    ];
    return themes.flatMap((theme) =>
      PAIRS.flatMap(([texts, grounds, least]) =>
        texts.flatMap((text) =>
          grounds
            .filter((ground) => contrast(theme[text], theme[ground]) < least)
            .map((ground) => `${color}: ${text} on ${ground}`),
        ),
      ),
    );
  });
  expect(faults).toEqual([]);
});
