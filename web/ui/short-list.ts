/** A list of up to this many rows among other things on a page is drawn whole. */
export const SHORT_LIST = 30;
