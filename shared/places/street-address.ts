const SIGNS = [
  // Five digits before a name are more often a ZIP code, so those need a word for a street as well.
  /^\s*\d{1,4}[a-z]?,?\s+\d*\p{L}/iu,
  /\d\s+[^\s,]+\s+([^\s,]+\s+){0,3}(st|street|ave|avenue|rd|road|blvd|boulevard|dr|drive|ln|lane|way|court|place|pkwy|parkway|trail|circle)\b/i,
  /\b(apt|apartment|suite|unit|box)\b[\s.#]*\d/i,
];

/** A guess, good enough to warn or to keep a street private, and never to refuse. */
export const looksLikeStreetAddress = (place: string) => SIGNS.some((sign) => sign.test(place));
