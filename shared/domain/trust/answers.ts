import * as z from 'zod/mini';
import { REPORT_KINDS } from './report';

export const reportAnswer = z.object({
  kind: z.enum(REPORT_KINDS.labels),
  targetId: z.string(),
  reason: z.string(),
  status: z.literal('open'),
});
