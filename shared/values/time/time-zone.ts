import * as z from 'zod/mini';
import { pasted } from '../input/fields';
import { isTimeZone } from './zones';

export const timeZone = pasted('Time zone').check(
  z.refine(isTimeZone, 'Time zone must be an IANA name, such as America/Chicago.'),
);
