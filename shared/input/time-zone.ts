import * as z from 'zod/mini';
import { isTimeZone } from '../tasks/deadline';
import { textValue } from './text';

export const timeZone = textValue('Time zone').check(
  z.refine(isTimeZone, 'Time zone must be an IANA name, such as America/Chicago.'),
);
