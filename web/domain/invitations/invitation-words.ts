import { isLive, totalOf } from '../../../shared/domain/bids/bid-facts';
import { isDue } from '../../../shared/domain/tasks/timers';
import { formatMoney } from '../../../shared/values/money/money';
import type { Instant } from '../../../shared/values/time/time';
import { views } from '../../queries/rows';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';

export function invitationWords(rows: TaskRows, userId: string, now: Instant) {
  const { creator, invitedDoer, budget, offerEndsAt } = rows.task.view;
  const bid = views(rows.bids).find(isLive);
  const asked = bid && formatMoney(totalOf(bid));
  const only = offerEndsAt ? t('For now, only') : t('Only');
  if (creator.id === userId) {
    const name = invitedDoer?.firstName || 'the invited doer';
    return asked
      ? {
          title: `${name} has bid ${asked}`,
          text: `Accept or decline the bid below${offerEndsAt ? ' before their turn ends' : ''}, or open the task to everyone.`,
        }
      : {
          title: `Waiting for ${name}`,
          text: `${only} they can see this task. They can take it at your budget, bid another price or decline.`,
        };
  }
  if (isDue(offerEndsAt, now)) {
    return { title: t('Your time to answer has run out'), text: t('The task is no longer held for you.') };
  }
  return asked
    ? {
        title: `Waiting for ${creator.firstName}`,
        text: `You asked ${asked}. You can still take the task for ${formatMoney(budget)}.`,
      }
    : {
        title: `${creator.firstName} invited you`,
        text: `${only} you can see this task. Take it for ${formatMoney(budget)}, or name another price.`,
      };
}
