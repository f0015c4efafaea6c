import { msg } from '../values/words/message';

/** The banner until an operator writes their own, which is shown as written. */
export const PARTNER_TEXT = msg(
  'Largest home buyer rebates and the lowest selling fee: a flat fee from $0 to a $7,995 maximum.',
);
