/** The most that one lookup of a list returns. `offset` asks for the next ones. */
export const LOOKUP_ROWS = 100;

/** How many pages of tasks one list may ask for. They come on top of the device's budget. */
export const TASK_PAGES = 10;
