import { useSyncExternalStore } from 'react';
import { listen } from './listen';

/** Tailwind's `md`. */
const WIDE = '(width >= 48rem)';

const onResize = (listener: () => void) => listen(window, ['resize'], listener);

export const useWideScreen = () => useSyncExternalStore(onResize, () => matchMedia(WIDE).matches);

/** Tailwind's `lg`. */
const DESK = '(width >= 64rem)';

export const useDeskScreen = () => useSyncExternalStore(onResize, () => matchMedia(DESK).matches);
