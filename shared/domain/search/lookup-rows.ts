/** The most that one lookup of a list returns. `offset` asks for the next ones. */
export const LOOKUP_ROWS = 100;
