import * as z from 'zod/mini';
import { component, TIME } from '../../protocol/answers';

export const seriesAnswer = component('Series', {
  id: z.string(),
  title: z.string(),
  repeat: z.enum(['weekly', 'monthly']),
  offerToLastDoer: z.boolean(),
  lastTaskId: z.string(),
  stoppedBecause: z.string(),
  nextAt: z.nullable(TIME),
});
