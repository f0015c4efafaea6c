const cards = document.getElementsByTagName('article');
const reached: { count: number; added: number; painted: Promise<number> }[] = [];

const afterPaint = () =>
  new Promise<number>((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

new MutationObserver(() => {
  if (cards.length > (reached.at(-1)?.count ?? 0))
    reached.push({ count: cards.length, added: performance.now(), painted: afterPaint() });
}).observe(document, { childList: true, subtree: true });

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

/** The size, as sent, of all the script that the page had asked for by its first card. */
export async function bytesBeforeFirstCard() {
  const { added } = await whenThereAre(1);
  return (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
    .filter(({ name, startTime }) => name.endsWith('.js') && startTime < added)
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}
