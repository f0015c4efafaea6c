import { BellRing } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { useAttention } from '../../domain/attention/use-attention';
import { ButtonLink } from '../../ui/button';
import { counted } from '../../ui/counted';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

const toFirst = (taskIds: string[], noun: string, verb: string) =>
  taskIds[0] !== undefined && {
    to: taskPath(taskIds[0]),
    label: `${counted(taskIds.length, noun)} to ${verb}`,
  };

/** Leads from the navigation's badge to what it counts, when that is under another tab. */
export function AttentionLinks({ tab }: { tab: string }) {
  const status = useSearchParams()[0].get('status');
  const attention = useAttention();
  if (!attention) return null;
  const { invitations, bidsToConfirm, jobsToConfirm } = attention;
  const links = [
    invitations > 0 && tab !== 'bids' && { to: '?tab=bids', label: counted(invitations, 'invitation') },
    bidsToConfirm > 0 &&
      (tab !== 'bids' || (status ?? 'pending') !== 'pending') && {
        to: '?tab=bids',
        label: `${counted(bidsToConfirm, 'bid')} to confirm`,
      },
    jobsToConfirm > 0 &&
      (tab !== 'tasks' || status !== 'active') && {
        to: '?tab=tasks&status=active',
        label: `${counted(jobsToConfirm, 'finished job')} to confirm`,
      },
    toFirst(attention.counters, 'counter-offer', 'answer'),
    toFirst(attention.changeOrders, 'change order', 'answer'),
    toFirst(attention.appointments, 'proposed time', 'answer'),
    toFirst(attention.reviewsDue, 'review', 'write'),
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
