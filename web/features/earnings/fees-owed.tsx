import { areBidsPaused, areFeesOverdue } from '../../../shared/domain/people/fee-bill';
import type { Cents } from '../../../shared/values/money/money';
import type { Instant } from '../../../shared/values/time/time';
import { useMe, useNow } from '../../session/session';
import { LinkedText } from '../../ui/linked-text';
import { Notice } from '../../ui/notice';
import { formatExactMoney } from '../../words/formats';
import { locale, t } from '../../words/t';

const dateOf = (at: Instant) => new Date(at).toLocaleDateString(locale(), { dateStyle: 'long' });

export function FeesOwed({ amount: cents }: { amount: Cents }) {
  const me = useMe();
  const now = useNow();
  const amount = formatExactMoney(Math.abs(cents));
  if (!cents) return null;
  if (cents < 0)
    return (
      <Notice tone="success" title={t('You have {amount} of credit toward your next fees', { amount })} />
    );
  const { feeBill } = me;
  const [overdue, paused] = [areFeesOverdue(me, now), areBidsPaused(me, now)];
  return (
    <Notice tone={overdue ? 'warning' : 'info'} title={t('You owe {amount} in fees', { amount })}>
      <div className="flex flex-col items-start gap-2">
        {feeBill && (
          <p>
            {overdue
              ? t('They were due on {date}.', { date: dateOf(feeBill.dueAt) })
              : t('Please pay by {date}.', { date: dateOf(feeBill.dueAt) })}{' '}
            {paused
              ? t('You cannot place new bids until they are paid.')
              : overdue &&
                feeBill.pausesAt &&
                t('From {date} you cannot place new bids until they are paid.', {
                  date: dateOf(feeBill.pausesAt),
                })}
          </p>
        )}
        {feeBill?.howToPay ? (
          <p dir="auto" className="font-medium whitespace-pre-wrap wrap-anywhere">
            <LinkedText text={feeBill.howToPay} />
          </p>
        ) : (
          !feeBill && <p>{t('They have no due date yet. This page will say how and when to pay.')}</p>
        )}
      </div>
    </Notice>
  );
}
