export const PROTOCOL_VERSION = 2;

/** An app that speaks an older one is told to update. Raise both when either side would misread the other. */
export const OLDEST_PROTOCOL = 2;

export const APP_OUTDATED = 'app-outdated';

/** How many bytes of views an answer holds, before compression. It holds one row however large. */
export const PAGE_BYTES = { least: 8_000, usual: 128_000, most: 2_000_000 };

export const PUSH_ENTRIES = 50;
export const PUSH_BYTES = 512 * 1024;
export const MAX_FEEDS = 128;

/** Of an entry's input as JSON: above any valid one, and far below what a push can carry. */
export const MAX_INPUT_LENGTH = 128 * 1024;

/** A socket that has said nothing for two of these is taken for dead. */
export const HEARTBEAT_MS = 10_000;

/** The websocket's counterparts of HTTP 401 and 426. */
export const CLOSE_UNAUTHORIZED = 4401;
export const CLOSE_OUTDATED = 4426;

/** On a REST call, the id of the owner whom the caller is acting for. */
export const ACTING_HEADER = 'Acting-For';

export const LOGINS_PER_QUESTION = 50;

/** How many times an entry can be set aside and still be known for the same one. */
export const FORMER_PLACES = 10;
