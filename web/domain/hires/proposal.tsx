import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { MutationName } from '../../../shared/registry/mutations';
import { msg } from '../../../shared/values/words/message';
import { useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useSession } from '../../session/session';
import { firstNameOf } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { mayArrange, otherParty } from './job-parties';

const TIME = { label: msg('Proposed time'), agreeing: msg('You are agreeing to this time') };

const WORDS = {
  time: { ...TIME, mine: msg('You proposed a time to {name}'), theirs: msg('{name} proposes a time') },
  newTime: {
    ...TIME,
    mine: msg('You proposed a new time to {name}'),
    theirs: msg('{name} proposes a new time'),
  },
  change: {
    label: msg('Proposed change'),
    agreeing: msg('You are agreeing to this change'),
    mine: msg('You proposed a change to {name}'),
    theirs: msg('{name} proposes a change'),
  },
};

interface ProposalProps {
  agreement: AgreementView;
  kind: keyof typeof WORDS;
  mine: boolean;
  /** This device's waiting work on it, and whether that agrees to it. */
  queued: { any: boolean; agrees: boolean };
  /** Too late to agree, and so not drawn to the reader's attention. */
  passed?: boolean;
  actions: ReactNode;
  children: ReactNode;
}

/** This device's waiting work on one proposal. */
export function useQueuedOn(
  { taskId }: AgreementView,
  accept: MutationName,
  isAbout: (input: object) => boolean,
) {
  const queued = useWork({ kind: 'task', id: taskId })?.waiting.filter(({ input }) => isAbout(input)) ?? [];
  return { any: queued.length > 0, agrees: queued.some(({ name }) => name === accept) };
}

/** Something that one party to a job has proposed, and the other has yet to answer. */
export function Proposal({ agreement, kind, mine, queued, passed, actions, children }: ProposalProps) {
  const name = <bdi>{firstNameOf(otherParty(agreement, useSession().userId))}</bdi>;
  const words = WORDS[kind];
  const answerable = mayArrange(agreement) && !queued.agrees;
  const tone = answerable && !mine && !passed ? 'bg-accent-soft' : 'bg-sunken';
  return (
    <div
      role="group"
      aria-label={t(words.label)}
      className={clsx('flex w-full flex-col gap-2 rounded-2xl p-3.5', tone)}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <p className="text-sm font-semibold">
          {queued.agrees ? t(words.agreeing) : rich(mine ? words.mine : words.theirs, { name })}
        </p>
        {queued.any && <WaitingBadge />}
      </div>
      {children}
      <div className="mt-1 flex flex-wrap gap-2 empty:hidden *:grow">{answerable && actions}</div>
    </div>
  );
}
