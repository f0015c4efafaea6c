import { msg } from '../values/words/message';

/** The words of every code. */
export const PHRASES = {
  'unknown-code': msg('Update the app to read this.'),
};
