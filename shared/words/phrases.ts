import { msg } from '../values/words/message';
import { REFUSALS } from './refusals/refusals';

/** The words of every code. */
export const PHRASES = {
  ...REFUSALS,
  'unknown-code': msg('Update the app to read this.'),
};
