import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { REFERENCE } from '../../scripts/reference/reference';

const read = (path) => readFileSync(path, 'utf8');
const prose = (path) => read(path).replace(/```.*?```/gs, '');
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true }).map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));
const anchorsOf = (path) =>
  [...prose(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
const inPages = (pattern) =>
  pages.flatMap((page) => [...prose(page).matchAll(pattern)].map(([, found]) => ({ page, found })));

test.each(Object.keys(REFERENCE))('%s is what the definitions say (`npm run openapi` writes it)', (path) => {
  expect(read(path)).toBe(REFERENCE[path]());
});

test('every link in the manual leads to a page and a heading', () => {
  const broken = inPages(/\]\((?!https?:)([^)]+)\)/g).filter(({ page, found }) => {
    const [file, anchor] = found.split('#');
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test('every source file that the manual names exists', () => {
  const named = inPages(/`((?:shared|web|sync-server|scripts|tests|deploy)\/[a-z\d/.-]+)`/g);
  expect(named.filter(({ found }) => !existsSync(found))).toEqual([]);
});

test('the index lists every page', () => {
  const index = read('docs/README.md');
  const inside = pages.filter((path) => /^docs\/(?!README)/.test(path)).map((path) => path.slice(5));
  expect(inside.filter((path) => !index.includes(`(${path})`))).toEqual([]);
});
