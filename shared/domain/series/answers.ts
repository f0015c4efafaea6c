import * as z from 'zod/mini';
import { component, TIME, WORDS } from '../../protocol/answers';

export const seriesAnswer = component('Series', {
  id: z.string(),
  title: z.string(),
  repeat: z.enum(['weekly', 'monthly']),
  offerToLastDoer: z.boolean(),
  lastTaskId: z.string(),
  stoppedBecause: WORDS,
  nextAt: z.nullable(TIME),
});
