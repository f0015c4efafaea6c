import { Columns3, List } from 'lucide-react';
import { useState } from 'react';
import type { BidView } from '../../../shared/domain/bids/bid';
import { isLive } from '../../../shared/domain/bids/bid-facts';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { views } from '../../queries/rows';
import type { Stored } from '../../replica/stored';
import { useNow } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { useDeskScreen } from '../../ui/browser/use-wide-screen';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Disclosure } from '../../ui/disclosure';
import { RowsInView, type RowProps } from '../../ui/rows-in-view';
import { SHORT_LIST } from '../../ui/short-list';
import { TextLink } from '../../ui/text-link';
import { TitledSection } from '../../ui/titled-section';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { TakesCardsBadge } from '../card-payments/card-badges';
import { LicenseBadges } from '../licenses/license-list';
import { PersonLine } from '../people/person-line';
import { postedLabel } from '../time/time-labels';
import { BidAnswers } from './bid-answers';
import { BidStatusBadge, BidValidity } from './bid-badges';
import { BidColumns } from './bid-columns';
import { BidComparison } from './bid-comparison';
import { CounterHistory } from './counter-history';
import { OfferDetails, OfferPrice } from './offer-details';

function ReceivedBid({ task, row, ...place }: { task: TaskView; row: Stored<BidView> } & RowProps) {
  const now = useNow();
  const bid = row.view;
  return (
    <Card
      {...place}
      as="article"
      aria-label={t('Bid from {doer}', { doer: fullName(bid.doer) })}
      className="flex flex-col gap-3"
    >
      <div className="flex items-start justify-between gap-4">
        <PersonLine person={bid.doer} />
        <OfferPrice offer={bid} />
      </div>
      <div className="-my-2 flex flex-wrap items-center gap-x-2 text-sm text-muted">
        <BidStatusBadge bid={bid} />
        {row.waiting !== undefined && <WaitingBadge />}
        {postedLabel(bid.createdAt, now)}
        <TextLink standalone className="ms-auto" to={`/bid/${bid.id}`}>
          {t('View Bid')}
        </TextLink>
      </div>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        <TakesCardsBadge doer={bid.doer} />
        <LicenseBadges doer={bid.doer} />
        <BidValidity bid={bid} />
      </div>
      <OfferDetails offer={bid} />
      <CounterHistory task={task} bid={bid} />
      <BidAnswers task={task} bid={bid} className="mt-1 max-sm:*:grow" />
    </Card>
  );
}

function BidCards({ name, task, rows }: { name: string; task: TaskView; rows: Stored<BidView>[] }) {
  return (
    <RowsInView name={name} rows={rows} idOf={({ id }) => id} rowHeight={280} gap={16} spacer="div">
      {(row, place) => <ReceivedBid {...place} task={task} row={row} />}
    </RowsInView>
  );
}

function EndedBids({ task, rows }: { task: TaskView; rows: Stored<BidView>[] }) {
  const [unfolded, setUnfolded] = useState(false);
  return (
    <Disclosure title={t('Rejected and withdrawn')} summary={rows.length} onToggle={setUnfolded}>
      <div className="flex flex-col gap-4">
        {/* Folded rows have no height, so every one of them would count as in view. */}
        {(unfolded || rows.length <= SHORT_LIST) && <BidCards name="ended-bids" task={task} rows={rows} />}
      </div>
    </Disclosure>
  );
}

interface ReceivedBidsProps {
  task: TaskView;
  bids: Stored<BidView>[];
  /** Somebody is hired, so they are only a record. */
  folded: boolean;
}

export function ReceivedBids({ task, bids, folded }: ReceivedBidsProps) {
  const desk = useDeskScreen();
  const [comparing, setComparing] = useState(false);
  // Oldest first, so that a new bid does not push another Accept button under the creator's finger.
  const rows = bids.toReversed();
  const endedIds = useHeldUnderDialog(new Set(rows.filter(({ view }) => !isLive(view)).map(({ id }) => id)));
  const live = rows.filter(({ id }) => !endedIds.has(id));
  const ended = rows.filter(({ id }) => endedIds.has(id));
  const open = task.status === 'open';
  const comparable = live.length > 1;
  if (!bids.length) return null;
  if (folded)
    return (
      <TitledSection folded title={t('Bids')} summary={bids.length}>
        <BidCards name="bids" task={task} rows={live} />
        {ended.length > 0 && <EndedBids task={task} rows={ended} />}
      </TitledSection>
    );

  return (
    <TitledSection
      title={open && live.length ? t('Bids ({count})', { count: live.length }) : t('Bids')}
      aside={
        comparable && (
          <Button
            variant="ghost"
            className="-my-2 -me-3"
            size="sm"
            icon={comparing ? List : Columns3}
            onClick={() => setComparing(!comparing)}
          >
            {comparing ? t('Show in Full') : t('Compare Bids')}
          </Button>
        )
      }
    >
      {comparing && comparable ? (
        <BidComparison task={task} bids={views(live)} />
      ) : desk ? (
        <BidColumns task={task} rows={live} />
      ) : (
        <BidCards name="bids" task={task} rows={live} />
      )}
      {ended.length > 0 && <EndedBids task={task} rows={ended} />}
    </TitledSection>
  );
}
