import * as z from 'zod/mini';
import { streetOf } from '../../../shared/domain/hires/street';
import { workReportAnswer } from '../../../shared/domain/work-reports/answers';
import { workReportOf } from '../../../shared/domain/work-reports/work-report';
import { viewsOf } from '../../../shared/kernel/names';
import { reportDocument } from '../../../shared/words/pdf/report';
import { pathId } from '../../api/inputs';
import { mutationRoutes, type ActionTarget } from '../../api/mutation-routes';
import { memberRoute } from '../../api/route';
import { jobAmong, NO_JOB, readJob, whichJob } from '../hires/which-job';
import { PDF_ANSWER, sendPdf } from '../pdf/send-pdf';
import { SECTIONS_FROM_TEMPLATE } from './fill-ins';
import { presentReport, reportRowsAmong } from './present';

const THE_REPORT: ActionTarget<z.input<typeof workReportAnswer>> = {
  supplies: ['taskId'],
  answer: workReportAnswer,
  locate({ params, body }) {
    const id = pathId(params.id, NO_JOB);
    return {
      ids: { taskId: id },
      aggregate: { kind: 'task', id },
      present: (seen) => presentReport(workReportOf(jobAmong(seen, body.agreementId), reportRowsAmong(seen))),
    };
  },
};

/** `POST /api/tasks/:id/proof` is among the job's actions, since it answers with the task. */
export const workReportRoutes = [
  memberRoute('GET /api/tasks/:id/report', 'The whole completion report', {
    query: whichJob,
    answer: workReportAnswer,
    async handle(call) {
      const { seen, agreement } = await readJob(call);
      return presentReport(workReportOf(agreement, reportRowsAmong(seen)));
    },
  }),
  memberRoute('GET /api/tasks/:id/report.pdf', 'The completion report, as a PDF', {
    query: z.extend(whichJob, { timeZone: z.optional(z.string()) }),
    answer: PDF_ANSWER,
    handle: (call) =>
      sendPdf(call, async (edition) => {
        const { seen, agreement } = await readJob(call);
        const street = streetOf(agreement, viewsOf(seen, 'addresses')[0], call.userId);
        const report = workReportOf(agreement, reportRowsAmong(seen));
        return reportDocument({ agreement, street, report }, edition);
      }),
  }),
  ...mutationRoutes(THE_REPORT, [
    ['POST /api/tasks/:id/report/photo', 'Caption or mark a photo, or change its side', 'proof.editPhoto'],
    [
      'POST /api/tasks/:id/report/add',
      'Add sections and items',
      'workReport.add',
      { fillIns: [SECTIONS_FROM_TEMPLATE] },
    ],
    ['POST /api/tasks/:id/report/rename', 'Rename what you added', 'workReport.rename'],
    ['POST /api/tasks/:id/report/remove', 'Remove what you added', 'workReport.remove'],
    ['POST /api/tasks/:id/report/signatures', 'Add a signature', 'workReport.sign', { makes: 'signatureId' }],
    ['POST /api/tasks/:id/report/signatures/void', 'Void a signature', 'workReport.voidSignature'],
  ]),
];
