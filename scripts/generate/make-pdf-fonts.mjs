// Cuts shared/pdf/fonts from Noto Sans. Unpack `npm pack @expo-google-fonts/noto-sans`, then run:
// node scripts/generate/make-pdf-fonts.mjs package
import { copyFile, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { projectRoot } from '../paths.mjs';

/** @type {(name: string) => (font: Buffer, text: string, options: object) => Promise<Buffer>} */
const load = createRequire(import.meta.url);
const subsetFont = load('subset-font');

const RANGES = {
  latin: '20-7e a1-17f 18f 192 1a0-1a1 1af-1b0 1cd-1dc 1e6-1e7 1ea-1eb 218-21b 259 1e9e 1ea0-1ef9',
  // Any other accented letter is drawn as its parts.
  accents: '2b9-2bc 2c6-2c7 2d8-2dd 300-315 31b 323-328 32d-331 342 345',
  westAfrican: '181 186 189-18a 190-192 198-199 1b3-1b4 253-254 256-257 25b',
  greek: '374-375 37e 384-3ce',
  cyrillic: '400-45f 490-493 496-49b 4a2-4a3 4ae-4b3 4b6-4b7 4ba-4bb 4c0 4d8-4d9 4e8-4e9',
  signs: '2010-2015 2018-201e 2020-2022 2026 2030 2032-2033 2039-203a 2044 20a1-20bf 2116 2122 2212 fffd',
};

const characters = Object.values(RANGES)
  .flatMap((ranges) => ranges.split(' '))
  .flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map((hex) => parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index));
  });

const [source = '.'] = process.argv.slice(2);
const folder = join(projectRoot, 'shared/pdf/fonts');

for (const [name, weight] of Object.entries({ regular: '400Regular', bold: '600SemiBold' })) {
  const whole = await readFile(join(source, weight, `NotoSans_${weight}.ttf`));
  const subset = await subsetFont(whole, characters.join(''), {
    // With no substitutions each glyph stands for one character, so copied text is what was written.
    keepFeatures: ['kern', 'mark', 'mkmk'],
    noHinting: true,
    // The licence, and its address.
    preserveNameIds: [13, 14],
  });
  await writeFile(join(folder, `noto-sans-${name}.ttf`), subset);
}
await copyFile(join(source, 'LICENSE_FONT'), join(folder, 'OFL.txt'));
