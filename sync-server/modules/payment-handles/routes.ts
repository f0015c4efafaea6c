import { moneyOfJob } from '../../../shared/domain/ledger/job-money';
import { handlesAnswer, waysToPayAnswer } from '../../../shared/domain/payment-handles/answers';
import { viewsOf } from '../../../shared/kernel/names';
import { HANDLE_METHODS, inOrderFor, payLink } from '../../../shared/values/money/handle';
import { memberRoute, type Call } from '../../api/route';
import { readJob, whichJob } from '../hires/which-job';
import { activeProfile } from '../sign-in/accounts';
import { requirePassword } from '../sign-in/ask-again';
import { handlesInput } from './inputs';
import { setHandles } from './set-handles';

const ownHandles = async ({ services, userId }: Pick<Call, 'services' | 'userId'>) => ({
  handles: (await activeProfile(services, userId)).paymentHandles,
});

export const handleRoutes = [
  memberRoute('GET /api/account/payment-handles', 'Where you are paid', {
    answer: handlesAnswer,
    handle: ownHandles,
  }),
  memberRoute('PATCH /api/account/payment-handles', 'Change where you are paid', {
    body: handlesInput,
    answer: handlesAnswer,
    async handle(call) {
      const { password, ...given } = call.body;
      await requirePassword(call, password);
      await setHandles(call.services, call.userId, given, call.ctx);
      return ownHandles(call);
    },
  }),
  memberRoute('GET /api/tasks/:id/ways-to-pay', 'Where to send what is outstanding', {
    query: whichJob,
    answer: waysToPayAnswer,
    async handle(call) {
      const { seen, agreement } = await readJob(call);
      const { outstanding } = moneyOfJob(agreement, viewsOf(seen, 'ledgerEntries'));
      const handles = viewsOf(seen, 'payees').find(({ id }) => id === agreement.id)?.handles ?? [];
      const ways = inOrderFor(handles, agreement.offer.preferredPaymentMethods).map((one) => ({
        ...one,
        method: HANDLE_METHODS[one.name],
        url: payLink(one, outstanding, agreement.task.title)?.url ?? null,
      }));
      return { outstanding, ways };
    },
  }),
];
