import { clsx } from 'clsx';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { BidView } from '../../../shared/domain/bids/bid';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { AcceptBidButton } from '../../domain/bids/accept-bid-button';
import { BidStatusBadge, BidValidity, CounterBadge } from '../../domain/bids/bid-badges';
import { MessageLink } from '../../domain/chat/message-link';
import { LicenseBadges } from '../../domain/licenses/license-list';
import { PersonLine } from '../../domain/people/person-line';
import { useAccepting } from '../../domain/tasks/use-accepting';
import { Button, ButtonLink } from '../../ui/button';
import { SHORT_LIST } from '../../ui/short-list';
import { formatMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { termName } from '../../words/terms';

const RECENT = 3;

function ReceivedBid({ task, bid }: { task: TaskView; bid: BidView }) {
  return (
    <li
      aria-label={t('Bid from {doer}', { doer: fullName(bid.doer) })}
      className="relative flex flex-wrap items-center gap-x-3 gap-y-2 py-3"
    >
      <div className="min-w-0 flex-1 basis-full sm:basis-0">
        <PersonLine person={bid.doer} />
        {bid.message && (
          <p dir="auto" className="mt-1 line-clamp-2 text-sm text-muted sm:ms-10.5 sm:mt-0">
            {bid.message}
          </p>
        )}
        <div className="mt-1.5 flex flex-wrap gap-1.5 empty:hidden sm:ms-10.5">
          <CounterBadge bid={bid} />
          <BidValidity bid={bid} />
          <LicenseBadges doer={bid.doer} />
        </div>
      </div>
      <p className="flex flex-col whitespace-nowrap max-sm:flex-1 sm:items-end">
        <span className="font-bold tabular-nums">{formatMoney(bid.amount)}</span>
        <span className="text-xs text-muted">
          {bid.siteVisitCost
            ? t('+ {price} site visit', { price: formatMoney(bid.siteVisitCost) })
            : termName('estimatedTime', bid.estimatedTime)}
        </span>
      </p>
      {bid.status === 'pending' ? (
        <AcceptBidButton task={task} bid={bid} />
      ) : (
        <div className="flex items-center gap-1.5">
          <BidStatusBadge bid={bid} />
          <MessageLink person={bid.doer} taskId={task.id} />
        </div>
      )}
    </li>
  );
}

/** A task's live bids, latest first. A long list is left to the task's own page. */
export function ReceivedBids({ task, bids }: { task: TaskView; bids: BidView[] }) {
  const [expanded, setExpanded] = useState(false);
  // An accept that is waiting disables the others, so its bid has to stay in sight to explain why.
  const accepting = useAccepting(task.id);
  const shown = bids.filter(({ id }, index) => expanded || index < RECENT || id === accepting);
  return (
    <div className="border-y">
      <ul
        aria-label={t('Bids')}
        tabIndex={expanded ? 0 : undefined}
        className={clsx(
          'divide-y -outline-offset-2',
          expanded && 'max-h-[32rem] overflow-y-auto sm:max-h-96',
        )}
      >
        {shown.map((bid) => (
          <ReceivedBid key={bid.id} task={task} bid={bid} />
        ))}
      </ul>
      {bids.length > RECENT && (
        <div className="border-t p-1">
          {!expanded && bids.length > SHORT_LIST ? (
            <ButtonLink block variant="ghost" size="sm" to={taskPath(task.id)}>
              {t('See all {count, plural, other {{count} bids}}', { count: bids.length })}
            </ButtonLink>
          ) : (
            <Button
              block
              variant="ghost"
              size="sm"
              icon={expanded ? ChevronUp : ChevronDown}
              aria-expanded={expanded}
              onClick={() => setExpanded(!expanded)}
            >
              {expanded
                ? t('Show Recent Bids Only')
                : t('Show all {count, plural, other {{count} bids}}', { count: bids.length })}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
