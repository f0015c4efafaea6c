import { codeOf, type Said } from '../../shared/values/words/phrase';

/** An error for the user to read, which a screen puts into words. */
export class Failure extends Error {
  constructor(readonly said: Said) {
    super(codeOf(said));
  }
}
