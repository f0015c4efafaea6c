import { needsConfirming, totalOf, type BidView, type Counter } from '../../../shared/domain/bids/bid';
import type { Task } from '../../../shared/domain/tasks/task';
import { pick } from '../../../shared/kernel/fields';
import { decimalMoney, splitFee } from '../../../shared/values/money/money';
import { isoTime } from '../../api/iso-time';
import { presentPerson } from '../people/present';

const presentCounter = (counter: Counter) => ({
  ...pick(counter, ['by', 'note']),
  amount: decimalMoney(counter.amount),
  withdrawn: counter.withdrawn ?? false,
  validUntil: isoTime(counter.validUntil),
  createdAt: isoTime(counter.createdAt),
});

export function presentBid(view: BidView, task: Task, feePercent: number) {
  const { fee, receives } = splitFee(view.amount, feePercent);
  return {
    ...pick(view, ['id', 'taskId', 'doerId', 'message', 'estimatedTime', 'qualifications', 'needsSiteVisit']),
    ...pick(view, ['preferredPaymentMethods', 'paymentTerms', 'depositPercentage']),
    ...pick(view, ['status', 'rejectedBecause', 'revision', 'termsRevision']),
    amount: decimalMoney(view.amount),
    siteVisitCost: decimalMoney(view.siteVisitCost),
    total: decimalMoney(totalOf(view)),
    fee: decimalMoney(fee),
    doerReceives: decimalMoney(receives),
    validUntil: isoTime(view.validUntil),
    counters: view.counters.map(presentCounter),
    needsConfirming: needsConfirming(view, task),
    doer: presentPerson(view.doer),
    createdAt: isoTime(view.createdAt),
  };
}
