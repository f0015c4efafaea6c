import { useState } from 'react';
import type { BidView } from '../../../shared/domain/bids/bid';
import { totalOf } from '../../../shared/domain/bids/bid-facts';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { msg } from '../../../shared/values/words/message';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { views } from '../../queries/rows';
import type { Stored } from '../../replica/stored';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { SelectField } from '../../ui/fields/select-field';
import { TextLink } from '../../ui/text-link';
import { WrittenText } from '../../ui/written-text';
import { formatMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { TakesCardsBadge } from '../card-payments/card-badges';
import { LicenseBadges } from '../licenses/license-list';
import { PersonLine } from '../people/person-line';
import { postedLabel } from '../time/time-labels';
import { BidAnswers } from './bid-answers';
import { BidStatusBadge, BidValidity } from './bid-badges';
import { inOrder, MEASURES, orderAfter } from './bid-order';
import { CounterHistory } from './counter-history';

const ACROSS = 3;
const PAGE = 4 * ACROSS;
const RECEIVED = 'received';

function termsOf(bid: BidView): string {
  const visit = bid.siteVisitCost ? formatMoney(bid.siteVisitCost) : t('No charge');
  return [
    bid.needsSiteVisit && `${t('Site visit')}: ${visit}`,
    bid.depositPercentage > 0 && `${t('noun::Deposit')}: ${bid.depositPercentage}%`,
    bid.preferredPaymentMethods.map((method) => termName('paymentMethod', method)).join(', '),
    bid.paymentTerms,
  ]
    .filter(Boolean)
    .join('\n');
}

const LINES = [
  { label: msg('Estimated time'), of: (bid: BidView) => termName('estimatedTime', bid.estimatedTime) },
  {
    label: msg('Qualifications (self-declared)'),
    of: (bid: BidView) => bid.qualifications.map((claim) => termName('qualification', claim)).join(', '),
  },
  { label: msg('bid::Terms'), of: termsOf },
];

/** The doer, the price, the answers and the message. */
const OTHER_PARTS = 4;

interface BidColumnProps {
  task: TaskView;
  row: Stored<BidView>;
  lowest: boolean;
  /** Those that any of the bids fills. */
  lines: typeof LINES;
}

/** Its parts are rows of the grid around it, so each lines up with the same part of its neighbours. */
function BidColumn({ task, row, lowest, lines }: BidColumnProps) {
  const now = useNow();
  const bid = row.view;
  return (
    <Card
      as="article"
      flush
      aria-label={t('Bid from {doer}', { doer: fullName(bid.doer) })}
      style={{ gridRowEnd: ['span', OTHER_PARTS + lines.length].join(' ') }}
      className="mb-3 grid grid-cols-1 grid-rows-subgrid p-3.5"
    >
      <PersonLine person={bid.doer} />
      <div className="py-2">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="text-2xl font-bold tabular-nums">{formatMoney(bid.amount)}</span>
          {lowest && <Badge tone="success">{t('bid::Lowest')}</Badge>}
        </p>
        {bid.siteVisitCost > 0 && (
          <p className="text-xs text-muted">
            {t('{total} with visit', { total: formatMoney(totalOf(bid)) })}
          </p>
        )}
        <div className="mt-1 flex flex-wrap items-center gap-1.5 text-xs text-muted">
          <BidStatusBadge bid={bid} />
          {postedLabel(bid.createdAt, now)}
          {row.waiting !== undefined && <WaitingBadge />}
          <TakesCardsBadge doer={bid.doer} />
          <LicenseBadges doer={bid.doer} />
          <BidValidity bid={bid} />
        </div>
      </div>
      {lines.map(({ label, of }) => (
        <div key={label.id} className="min-w-0 border-t py-2 text-sm">
          <p className="text-xs text-muted">{t(label)}</p>
          <WrittenText text={of(bid) || '–'} />
        </div>
      ))}
      <div className="flex min-w-0 flex-col gap-2 pt-1 pb-3 text-sm">
        <CounterHistory task={task} bid={bid} />
        <BidAnswers task={task} bid={bid} className="*:grow" />
      </div>
      <div className="min-w-0 border-t pt-2 text-sm">
        <WrittenText text={bid.message} className="line-clamp-8" />
        <TextLink standalone to={`/bid/${bid.id}`}>
          {t('View Bid')}
        </TextLink>
      </div>
    </Card>
  );
}

/** Bids side by side, for a desk. `rows` are oldest first. */
export function BidColumns({ task, rows }: { task: TaskView; rows: Stored<BidView>[] }) {
  const [sort, setSort] = useState(RECEIVED);
  const [limit, setLimit] = useState(PAGE);
  const measure = MEASURES.find(({ label }) => label.id === sort);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const ordered = measure
    ? inOrder(views(rows), orderAfter(measure)).flatMap(({ id }) => byId.get(id) ?? [])
    : rows;
  const totals = views(rows).map(totalOf);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const lines = LINES.filter(({ of }) => views(rows).some(of));
  if (!rows.length) return null;

  return (
    <>
      {rows.length > ACROSS && (
        <div className="flex items-center justify-between gap-4">
          <p className="text-sm text-muted">
            {t('From {least} to {most}', { least: formatMoney(least), most: formatMoney(most) })}
          </p>
          <SelectField
            hideLabel
            label={t('Order of bids')}
            options={[
              { value: RECEIVED, label: t('In the order received') },
              ...MEASURES.map(({ label }) => ({
                value: label.id,
                label: t('Best first: {measure}', { measure: t(label) }),
              })),
            ]}
            value={sort}
            onChange={setSort}
            className="w-60"
          />
        </div>
      )}
      <div className="-mb-3 grid grid-cols-[repeat(auto-fit,minmax(13.5rem,1fr))] gap-x-3">
        {ordered.map(
          (row, index) =>
            (index < limit || row.view.status === 'accepted') && (
              <BidColumn
                key={row.id}
                task={task}
                row={row}
                lines={lines}
                lowest={least < most && totalOf(row.view) === least}
              />
            ),
        )}
      </div>
      {rows.length > limit && (
        <Button variant="secondary" className="self-center" onClick={() => setLimit(limit + PAGE)}>
          {t('Show More')}
        </Button>
      )}
    </>
  );
}
