// Redraws web/public/icons from the logo. Run with: npx tsx scripts/make-icons.mjs [path to a Chromium]
import { writeFile } from 'node:fs/promises';
import { argv } from 'node:process';
import { URL } from 'node:url';
import { chromium } from '@playwright/test';
import { logo } from '../web/ui/logo-drawing';

const folder = new URL('../web/public/icons/', import.meta.url);

function draw({ radius = logo.tile.radius, scale = 1 } = {}) {
  const paths = [logo.door, logo.person].map(({ d, fill }) => `<path d="${d}" fill="${fill}"/>`).join('');
  const inset = 32 * (1 - scale);
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">` +
    `<rect width="64" height="64" rx="${radius}" fill="${logo.tile.color}"/>` +
    `<g transform="translate(${inset} ${inset}) scale(${scale})">${paths}</g></svg>\n`
  );
}

// Android and iOS cut their own outline, so theirs are square and keep the drawing clear of the edge.
/** @type {[name: string, size: number, svg: string][]} */
const icons = [
  ['icon-192.png', 192, draw()],
  ['icon-512.png', 512, draw()],
  ['maskable-512.png', 512, draw({ radius: 0, scale: 0.75 })],
  ['apple-touch-icon.png', 180, draw({ radius: 0, scale: 0.9375 })],
];

await writeFile(new URL('favicon.svg', folder), draw());

const browser = await chromium.launch({ executablePath: argv[2], args: ['--disable-background-networking'] });
for (const [name, size, svg] of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  await writeFile(new URL(name, folder), await page.screenshot({ omitBackground: true }));
}
await browser.close();
