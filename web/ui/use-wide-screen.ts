import { useSyncExternalStore } from 'react';
import { listen } from './listen';

/** Tailwind's `md`. */
const WIDE = '(width >= 48rem)';

const onResize = (listener: () => void) => listen(window, ['resize'], listener);

export const useWideScreen = () => useSyncExternalStore(onResize, () => matchMedia(WIDE).matches);
