import { clsx } from 'clsx';
import { Timer } from 'lucide-react';
import type { TurnView } from '../../../shared/domain/tasks/turn';
import { msg } from '../../../shared/values/words/message';
import { useQuery } from '../../queries/use-query';
import { confirmed } from '../../replica/stored';
import { useNow, useSession } from '../../session/session';
import { Notice } from '../../ui/notice';
import { TitledSection } from '../../ui/titled-section';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';
import { momentLabel } from '../time/date-labels';
import { readTurns, turnLength } from './turns';

const ENDED = {
  lapsed: msg('Time ran out'),
  declined: msg('turn::Declined'),
  skipped: msg('Skipped: not available'),
};

function nameOf({ doer }: TurnView) {
  if (!doer) return t('Everyone');
  return doer.firstName || doer.lastName ? fullName(doer) : t('A doer you chose');
}

function standing({ status, doerId, minutes }: TurnView, current: string) {
  if (status === 'offered') return doerId ? current : t('Open to all doers now');
  if (status === 'waiting')
    return doerId ? t('Then, for {duration}', { duration: turnLength(minutes) }) : t('If nobody takes it');
  return t(ENDED[status]);
}

/** `current` is what to say of the doer whose turn it is. */
function TurnList({ turns, current }: { turns: TurnView[]; current: string }) {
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

export function StandingOrderCard({ rows: { task } }: { rows: TaskRows }) {
  const { userId } = useSession();
  const now = useNow();
  const turns = useQuery((replica) => readTurns(replica, task.id), [task.id]);
  const { offerEndsAt, invitedDoerId, status } = task.view;
  const until = offerEndsAt && offerEndsAt > now ? momentLabel(offerEndsAt, now) : null;

  if (invitedDoerId === userId) {
    return (
      until && (
        <Notice tone="info" icon={Timer} title={t('Held for you until {date}', { date: until })}>
          {t('Your answer must reach the server by then, so find a signal in time.')}
        </Notice>
      )
    );
  }

  const last = turns?.at(-1);
  const reachedEveryone = status === 'open' && last?.doerId === null && last.status === 'offered';
  if (!turns || !last || !(offerEndsAt || reachedEveryone)) return null;

  function current() {
    if (!confirmed(task)) return t('Their turn starts once the task is sent');
    return until ? t('Their turn until {date}', { date: until }) : t('Their turn has ended');
  }

  return (
    <TitledSection title={t('Doers asked in turn')}>
      <TurnList turns={turns} current={current()} />
      {last.doerId && <p className="text-sm text-muted">{t('If nobody takes it, the task closes.')}</p>}
    </TitledSection>
  );
}
