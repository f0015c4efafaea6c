import * as z from 'zod/mini';
import { isTimeZone } from '../tasks/deadline';
import { pasted } from './text';

export const timeZone = pasted('Time zone').check(
  z.refine(isTimeZone, 'Time zone must be an IANA name, such as America/Chicago.'),
);
