import * as z from 'zod/mini';
import { issue, pasted } from '../input/fields';
import { phrase } from '../words/phrase';
import { isTimeZone } from './zones';

export const timeZone = pasted(phrase('field.time-zone')).check(
  z.refine(isTimeZone, issue(phrase('time.not-zone'))),
);
