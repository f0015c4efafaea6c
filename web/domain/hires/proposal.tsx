import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { WaitingBadge } from '../../mutations/waiting-badge';

interface ProposalProps {
  /** The group's accessible name. */
  label: string;
  title: ReactNode;
  /** It is the reader's turn to answer. */
  asked: boolean;
  waiting: boolean;
  actions: ReactNode;
  children: ReactNode;
}

/** Something that one party to a job has proposed, and the other has yet to answer. */
export function Proposal({ label, title, asked, waiting, actions, children }: ProposalProps) {
  return (
    <div
      role="group"
      aria-label={label}
      className={clsx('flex w-full flex-col gap-2 rounded-2xl p-3.5', asked ? 'bg-accent-soft' : 'bg-sunken')}
    >
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <p className="text-sm font-semibold">{title}</p>
        {waiting && <WaitingBadge />}
      </div>
      {children}
      <div className="mt-1 flex flex-wrap gap-2 empty:hidden max-sm:*:grow">{actions}</div>
    </div>
  );
}
