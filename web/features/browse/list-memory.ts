import type { VirtualItem } from '@tanstack/react-virtual';

/** By list. A scroll position is the same place again only if the lines above it are as tall as before. */
export const lineHeights = new Map<string, VirtualItem[]>();

/**
 * By history entry. A list that started anywhere else on the way back would measure lines that had been
 * skipped, and so move the rest.
 */
export const leftAt = new Map<string, { scrolled: number; scrollMargin: number }>();
