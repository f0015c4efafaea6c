import * as z from 'zod/mini';
import { isTimeZone } from '../../domain/tasks/deadline';
import { pasted } from '../input/text';

export const timeZone = pasted('Time zone').check(
  z.refine(isTimeZone, 'Time zone must be an IANA name, such as America/Chicago.'),
);
