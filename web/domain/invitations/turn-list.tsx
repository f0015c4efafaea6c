import { clsx } from 'clsx';
import { fullName } from '../../../shared/domain/people/profile';
import type { TurnView } from '../../../shared/domain/tasks/turn';
import { turnLength } from './turns';

const ENDED = { lapsed: 'Time ran out', declined: 'Declined', skipped: 'Skipped: not available' };

function nameOf({ doer }: TurnView) {
  if (!doer) return 'Everyone';
  return doer.firstName || doer.lastName ? fullName(doer) : 'A doer you chose';
}

function standing({ status, doerId, minutes }: TurnView, current: string) {
  if (status === 'offered') return doerId ? current : 'Open to all doers now';
  if (status === 'waiting') return doerId ? `Then, for ${turnLength(minutes)}` : 'If nobody takes it';
  return ENDED[status];
}

/** `current` is what to say of the doer whose turn it is. */
export function TurnList({ turns, current }: { turns: TurnView[]; current: string }) {
  return (
    <ol className="flex flex-col gap-3">
      {turns.map((turn) => {
        const offered = turn.status === 'offered';
        return (
          <li key={turn.id} aria-current={offered ? 'step' : undefined} className="flex items-center gap-3">
            <span
              aria-hidden
              className={clsx(
                'grid size-8 shrink-0 place-items-center rounded-full text-sm font-semibold',
                offered ? 'bg-brand text-on-brand' : 'bg-sunken text-muted',
              )}
            >
              {turn.position}
            </span>
            <div className="min-w-0">
              <p className="font-semibold">
                <bdi>{nameOf(turn)}</bdi>
              </p>
              <p className={clsx('text-sm', offered ? 'font-medium text-brand' : 'text-muted')}>
                {standing(turn, current)}
              </p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
