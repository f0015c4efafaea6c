import { BellRing } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { msg, type Message } from '../../../shared/values/words/message';
import { useAttention } from '../../domain/attention/use-attention';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

const toFirst = (taskIds: string[], label: Message) =>
  taskIds[0] !== undefined && {
    to: taskPath(taskIds[0]),
    label: t(label, { count: taskIds.length }),
  };

/** Leads from the navigation's badge to what it counts, when that is under another tab. */
export function AttentionLinks({ tab }: { tab: string }) {
  const status = useSearchParams()[0].get('status');
  const attention = useAttention();
  if (!attention) return null;
  const { invitations, bidsToConfirm, jobsToConfirm } = attention;
  const links = [
    invitations > 0 &&
      tab !== 'bids' && {
        to: '?tab=bids',
        label: t('{count, plural, one {# invitation} other {# invitations}}', { count: invitations }),
      },
    bidsToConfirm > 0 &&
      (tab !== 'bids' || (status ?? 'pending') !== 'pending') && {
        to: '?tab=bids',
        label: t('{count, plural, one {# bid} other {# bids}} to confirm', { count: bidsToConfirm }),
      },
    jobsToConfirm > 0 &&
      (tab !== 'tasks' || status !== 'active') && {
        to: '?tab=tasks&status=active',
        label: t('{count, plural, one {# finished job} other {# finished jobs}} to confirm', {
          count: jobsToConfirm,
        }),
      },
    toFirst(
      attention.counters,
      msg('{count, plural, one {# counter-offer} other {# counter-offers}} to answer'),
    ),
    toFirst(
      attention.changeOrders,
      msg('{count, plural, one {# change order} other {# change orders}} to answer'),
    ),
    toFirst(
      attention.appointments,
      msg('{count, plural, one {# proposed time} other {# proposed times}} to answer'),
    ),
    toFirst(attention.reviewsDue, msg('{count, plural, one {# review} other {# reviews}} to write')),
  ].filter((link) => link !== false);
  if (!links.length) return null;

  return (
    <Notice
      tone="accent"
      icon={BellRing}
      title={t('Waiting for you')}
      actions={links.map(({ to, label }) => (
        <ButtonLink key={label} replace={to.startsWith('?')} variant="secondary" size="sm" to={to}>
          {label}
        </ButtonLink>
      ))}
    />
  );
}
