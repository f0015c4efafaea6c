const cards = document.getElementsByTagName('article');
const reached: { count: number; added: number; painted: Promise<number> }[] = [];
const counted = new Map<string, Promise<number>>();
let searchable: Promise<number>;

const afterPaint = () =>
  new Promise<number>((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

new MutationObserver(() => {
  if (cards.length > (reached.at(-1)?.count ?? 0))
    reached.push({ count: cards.length, added: performance.now(), painted: afterPaint() });
  if (!searchable && document.querySelector('[role=search]')) searchable = afterPaint();
  const count = document.querySelector('main p[aria-live]')?.textContent.split(' ')[0];
  if (count && !counted.has(count)) counted.set(count, afterPaint());
}).observe(document, { childList: true, characterData: true, subtree: true });

async function until<T>(find: () => T, pauseMs: number): Promise<T> {
  const started = performance.now();
  while (!find()) {
    if (performance.now() - started > 120_000) throw new Error('The cards never showed.');
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
  return find();
}

const whenThereAre = (wanted: number) => until(() => reached.find(({ count }) => count >= wanted), 100);

export const titled = (title: string) =>
  until(() => [...cards].every((card) => card.querySelector('h2').textContent === title), 5);

/** The time from the start of the navigation to the first frame with this many cards. */
export const shownAt = async (wanted: number) => (await whenThereAre(wanted)).painted;

/** The same, to the first frame that counts this many tasks. */
export const countedAt = (count: number) => until(() => counted.get(count.toLocaleString('en-US')), 100);

/** The same, to the first frame with the filters, which come with the rest of the app. */
export const searchableAt = () => until(() => searchable, 100);

/** The size, as sent, of all the script that the page had asked for by its first card. */
export async function bytesBeforeFirstCard() {
  const { added } = await whenThereAre(1);
  return (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime < added)
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}

/** From an action until the first frame in which its result stands. */
async function timeUntil(act: () => void, stands: () => boolean) {
  const started = performance.now();
  act();
  do {
    if (performance.now() - started > 30_000) throw new Error('The screen never showed.');
    await new Promise(requestAnimationFrame);
  } while (!stands());
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - started;
}

const topOf = (card: Element) => card.getBoundingClientRect().top;
const titleOf = (card: Element) => card.querySelector('h2')?.textContent;
let left: { title: string; top: number };

/** Follows the link of a card that is in view, until the task's own page is headed by its title. */
export function timeOpenTask() {
  const card = [...cards].find((one) => topOf(one) > 60);
  left = { title: titleOf(card), top: topOf(card) };
  return timeUntil(
    () => card.querySelector<HTMLElement>('h2 a').click(),
    () => [...document.querySelectorAll('h1')].some((h1) => h1.textContent === left.title),
  );
}

/** Goes back, until that card is where it was on the screen. */
export const timeBack = () =>
  timeUntil(
    () => history.back(),
    () => [...cards].some((card) => titleOf(card) === left.title && Math.abs(topOf(card) - left.top) < 2),
  );
