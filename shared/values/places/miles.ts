import { anyWordFor } from '../input/any-language';
import { readNumber } from '../input/number';

const MILES = new RegExp(`${anyWordFor('miles')}\\.?`, 'i');

/** NaN for what is no distance. */
export const readMiles = (typed: string | number) => readNumber(typed, MILES);
