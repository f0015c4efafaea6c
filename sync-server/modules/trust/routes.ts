import * as z from 'zod/mini';
import { reportAnswer } from '../../../shared/domain/trust/answers';
import { reportInput, submitReport } from '../../../shared/domain/trust/mutations';
import { isOnQuestion } from '../../../shared/domain/trust/report';
import { phrase } from '../../../shared/values/words/phrase';
import { memberRoute } from '../../api/route';
import { ApiError } from '../../platform/http/api-error';
import { mutateOwn } from '../people/calls';
import { QuestionEntity } from '../questions/entities';
import { ReviewEntity } from '../reviews/entities';

export const trustRoutes = [
  memberRoute('POST /api/reports', 'Report a task, a person or a text', {
    body: z.omit(reportInput, { taskId: true }),
    answer: reportAnswer,
    statuses: [201],
    async handle(call) {
      const [{ kind, targetId, reason }, em] = [call.body, call.services.reader.em()];
      if (kind === 'review' && !(await em.count(ReviewEntity, { id: targetId, revealed: true })))
        throw new ApiError(404, 'not-found', phrase('review.not-found'));
      const question = isOnQuestion(kind) ? await em.findOne(QuestionEntity, { id: targetId }) : null;
      const answer = { kind, targetId, reason, status: 'open' } as const;
      return mutateOwn(call, submitReport, { ...call.body, taskId: question?.taskId }, () => answer);
    },
  }),
];
