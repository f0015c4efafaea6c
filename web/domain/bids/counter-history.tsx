import { clsx } from 'clsx';
import { sideOf, standingCounter, type BidView, type Counter } from '../../../shared/domain/bids/bid';
import { openCounter } from '../../../shared/domain/bids/shelf-life';
import type { TaskView } from '../../../shared/domain/tasks/task';
import type { Instant } from '../../../shared/values/time/time';
import { msg } from '../../../shared/values/words/message';
import { useNow, useSession } from '../../session/session';
import { Disclosure } from '../../ui/disclosure';
import { WrittenText } from '../../ui/written-text';
import { formatMoney } from '../../words/formats';
import { firstNameOf } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { momentLabel } from '../time/date-labels';

interface HistoryProps {
  task: Pick<TaskView, 'creator'>;
  bid: BidView;
}

function fate(bid: BidView, counter: Counter, mine: boolean, now: Instant): string | null {
  if (counter.withdrawn) return t('Taken back');
  if (bid.status !== 'pending' || counter !== bid.counters.at(-1)) return null;
  if (!standingCounter(bid)) return t('The bid was edited after this');
  if (!openCounter(bid, now)) return t('Ran out');
  if (counter.by !== 'creator' || !counter.validUntil)
    return mine ? t('No answer yet') : t('Waiting for your answer');
  const date = momentLabel(counter.validUntil, now);
  return mine
    ? t('No answer yet, valid until {date}', { date })
    : t('Waiting for your answer, valid until {date}', { date });
}

const MOVES = {
  doer: {
    mine: msg('You asked {price}'),
    theirs: msg('{name} asked {price}'),
  },
  creator: {
    mine: msg('You offered {price}'),
    theirs: msg('{name} offered {price}'),
  },
};

const OPENING_MOVES = {
  doer: {
    mine: msg('You asked {price}<aside> on a bid of {bid}</aside>'),
    theirs: msg('{name} asked {price}<aside> on a bid of {bid}</aside>'),
  },
  creator: {
    mine: msg('You offered {price}<aside> on a bid of {bid}</aside>'),
    theirs: msg('{name} offered {price}<aside> on a bid of {bid}</aside>'),
  },
};

function Move({ task, bid, counter }: HistoryProps & { counter: Counter }) {
  const { userId } = useSession();
  const now = useNow();
  const mine = counter.by === sideOf(bid, userId);
  const author = counter.by === 'doer' ? bid.doer : task.creator;
  const toAnswer = !mine && counter === openCounter(bid, now);
  return (
    <li className={clsx('border-s-3 ps-3', toAnswer && 'border-accent')}>
      <p className="font-semibold">
        {rich(
          (counter.openingAmount === undefined ? MOVES : OPENING_MOVES)[counter.by][mine ? 'mine' : 'theirs'],
          {
            name: <bdi>{firstNameOf(author)}</bdi>,
            price: formatMoney(counter.amount),
            bid: formatMoney(counter.openingAmount ?? 0),
            aside: (words) => <span className="font-normal text-muted">{words}</span>,
          },
        )}
      </p>
      <WrittenText className="text-sm" text={counter.note} />
      <p className="text-xs text-muted">
        {[momentLabel(counter.createdAt, now), fate(bid, counter, mine, now)].filter(Boolean).join(' · ')}
      </p>
    </li>
  );
}

const RECENT = 3;

/** The haggling over a bid, oldest first. It folds away once the bid is settled. */
export function CounterHistory(props: HistoryProps) {
  const { counters, status } = props.bid;
  if (!counters.length) return null;
  const folded = status === 'pending' ? Math.max(0, counters.length - RECENT) : counters.length;
  const list = (label: string, moves: Counter[]) => (
    <ol aria-label={label} className="flex flex-col gap-3">
      {moves.map((counter, index) => (
        <Move key={index} {...props} counter={counter} />
      ))}
    </ol>
  );
  return (
    <div className={clsx('rounded-2xl bg-sunken px-4', !folded && 'pt-3')}>
      {folded > 0 && (
        <Disclosure title={t('Earlier offers')} summary={folded}>
          {list(t('Earlier offers'), counters.slice(0, folded))}
        </Disclosure>
      )}
      {folded < counters.length && (
        <div className="pb-3">{list(t('Counter-offers'), counters.slice(folded))}</div>
      )}
    </div>
  );
}
