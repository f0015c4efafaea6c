import { createStore } from '../../ui/browser/store';

export const NO_COUNTS = { unread: 0, inbox: 0, attention: 0 };

/** What the bars and menus show on their links. */
export const counts = createStore(NO_COUNTS);
