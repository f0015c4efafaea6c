/** How many cards can be seen before any scrolling. */
export const inFirstView = (cardHeight: number) => Math.max(1, Math.ceil(innerHeight / cardHeight) - 1);

/** How many cards fill the window, with some to spare. */
export const screenful = (cardHeight: number) => Math.ceil(innerHeight / cardHeight) + 5;

/**
 * By history entry. A list that started anywhere else on the way back would measure lines that had been
 * skipped, and so move the rest.
 */
export const leftAt = new Map<string, { scrolled: number; scrollMargin: number }>();
