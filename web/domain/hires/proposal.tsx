import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import type { MutationName } from '../../../shared/registry/mutations';
import { useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useSession } from '../../session/session';
import { mayArrange, otherParty } from './job-parties';

interface ProposalProps {
  agreement: AgreementView;
  noun: 'time' | 'change';
  /** "a new time" */
  what: string;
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
export function Proposal({ agreement, noun, what, mine, queued, passed, actions, children }: ProposalProps) {
  const name = <bdi>{otherParty(agreement, useSession().userId).firstName}</bdi>;
  const answerable = mayArrange(agreement) && !queued.agrees;
  const tone = answerable && !mine && !passed ? 'bg-accent-soft' : 'bg-sunken';
  return (
    <div
      role="group"
      aria-label={`Proposed ${noun}`}
      className={clsx('flex w-full flex-col gap-2 rounded-2xl p-3.5', tone)}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <p className="text-sm font-semibold">
          {queued.agrees ? (
            `You are agreeing to this ${noun}`
          ) : mine ? (
            <>
              You proposed {what} to {name}
            </>
          ) : (
            <>
              {name} proposes {what}
            </>
          )}
        </p>
        {queued.any && <WaitingBadge />}
      </div>
      {children}
      <div className="mt-1 flex flex-wrap gap-2 empty:hidden max-sm:*:grow">{answerable && actions}</div>
    </div>
  );
}
