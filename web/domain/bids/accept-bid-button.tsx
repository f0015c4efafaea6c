import { Check, Hourglass } from 'lucide-react';
import { useState } from 'react';
import { needsConfirming, sideOf, standingCounter, type BidView } from '../../../shared/domain/bids/bid';
import { canOnBid } from '../../../shared/domain/bids/lifecycle';
import { counterToAnswer, hasRunOut } from '../../../shared/domain/bids/shelf-life';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { nearestLeft } from '../../ui/browser/place-focus';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/overlays/use-dialog';
import { firstNameOf } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { useAccepting } from '../tasks/use-accepting';
import { AcceptBidDialog, AcceptCounterDialog } from './accept-dialogs';
import type { BidOnTask } from './bid-values';

function AcceptControl({ task, bid, onAccept }: BidOnTask & { onAccept: (button: Element) => void }) {
  const { userId } = useSession();
  const now = useNow();
  const accepting = useAccepting(task.id);
  const isCreator = canOnBid(bid, task, 'accept', userId);
  const counter = counterToAnswer(bid, userId, now);
  if (accepting === undefined) return null;
  if (accepting === bid.id) {
    return (
      <Badge tone="warning" icon={Hourglass} className="self-center">
        {t('Accept pending: not yet confirmed')}
      </Badge>
    );
  }
  if (hasRunOut(bid, now) || !(isCreator || counter)) return null;
  if (needsConfirming(bid, task)) {
    return (
      isCreator && (
        <p className="basis-full text-sm text-muted">
          {rich('You edited the task after this bid. You can accept it once {doer} confirms it.', {
            doer: <bdi>{firstNameOf(bid.doer)}</bdi>,
          })}
        </p>
      )
    );
  }
  return (
    <Button
      size="sm"
      icon={Check}
      disabled={accepting !== null}
      onClick={(event) => onAccept(event.currentTarget)}
    >
      {counter ? t('Accept Counter-offer') : t('Accept Bid')}
    </Button>
  );
}

const nextStepOnPage = () => document.querySelector<HTMLElement>('[data-next-step]:not([hidden])');

/** Accepts what the other party last offered: the bid, or their counter-offer. */
export function AcceptBidButton({ task, bid }: BidOnTask) {
  const { userId } = useSession();
  const { shown, control, show } = useDialog<BidView>();
  const [place, setPlace] = useState<{ focusAfter: ReturnType<typeof nearestLeft> }>();
  const counter = shown && standingCounter(shown.subject);
  const countered = sideOf(bid, userId) === 'doer' || counter?.by === 'doer';
  const AcceptDialog = countered ? AcceptCounterDialog : AcceptBidDialog;
  return (
    <>
      {can(task, 'accept', task.creatorId) && canOnBid(bid, task, 'accept-counter', userId) && (
        <AcceptControl
          task={task}
          bid={bid}
          onAccept={(button) => {
            const nearby = nearestLeft(button);
            setPlace({ focusAfter: () => nextStepOnPage() ?? nearby() });
            show(bid);
          }}
        />
      )}
      {shown && (
        <AcceptDialog
          key={shown.key}
          {...control}
          {...place}
          task={task}
          seen={shown.subject}
          latest={bid}
          onReview={show}
        />
      )}
    </>
  );
}
