import { useState } from 'react';
import { noteOf } from '../../../shared/domain/hires/call-off-reason';
import type { TaskEvent, TaskEventType } from '../../../shared/domain/tasks/history';
import { MUTATIONS } from '../../../shared/registry/mutations';
import type { Instant } from '../../../shared/values/time/time';
import { ChangeList } from '../../mutations/change-list';
import { useDescriptors } from '../../mutations/descriptor';
import { useWork } from '../../mutations/use-work';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { Quote } from '../../ui/quote';
import { Timeline, type TimelineStep } from '../../ui/timeline';
import { TitledSection } from '../../ui/titled-section';
import { said } from '../../words/said';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';
import { momentLabel, slotLabel } from '../time/date-labels';
import { eventTitle } from './event-words';

const RECENT = 8;
const ENDINGS: TaskEventType[] = [
  'cancelled',
  'expired',
  'declined',
  'called-off',
  'dispute-called-off',
  'bid-declined',
  'bid-withdrawn',
  'bid-ended',
  'invitation-ended',
];

function Detail({ at, waiting, event }: { at: Instant; waiting: boolean; event?: TaskEvent }) {
  const now = useNow();
  const { changes = [], slot, writtenAt } = event ?? {};
  const done = writtenAt ?? at;
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex flex-wrap items-center gap-x-2">
        <time dateTime={new Date(done).toISOString()}>{momentLabel(done, now)}</time>
        {writtenAt && <span>{t('(received {date})', { date: momentLabel(at, now) })}</span>}
        {waiting && <WaitingBadge />}
      </div>
      {slot && <p className="font-medium text-ink">{slotLabel(slot, now)}</p>}
      {event && <Quote text={said(noteOf(event))} />}
      {changes.length > 0 && (
        <Disclosure
          title={t('Changed: {terms}', { terms: said({ list: changes.map(({ label }) => label) }) })}
          className="-my-2"
        >
          <ChangeList changes={changes} />
        </Disclosure>
      )}
    </div>
  );
}

/** What has happened to a task, oldest first. With `bidId`, what happened to other bids is left out. */
export function TaskHistory({ rows, bidId }: { rows: TaskRows; bidId?: string }) {
  const { userId, replica } = useSession();
  const descriptors = useDescriptors();
  const [all, setAll] = useState(false);
  const work = useWork({ kind: 'task', id: rows.task.id });
  const concerns = (id: string | null) => !bidId || !id || id === bidId;

  const happened = rows.events
    .filter(({ view }) => concerns(view.bidId))
    .map(({ view, waiting }): TimelineStep => ({
      title: eventTitle(view, rows, userId, Boolean(replica.owner.assistantId) && waiting === undefined),
      state: waiting !== undefined ? 'upcoming' : ENDINGS.includes(view.type) ? 'stopped' : 'done',
      detail: <Detail at={view.createdAt} waiting={waiting !== undefined} event={view} />,
    }));
  // Contested work has no preview, and so no event until the server has decided.
  const undecided = (work?.waiting ?? [])
    .filter(
      ({ name, input }) =>
        MUTATIONS[name].contested &&
        ('bidId' in input
          ? concerns(input.bidId ?? null)
          : 'agreementId' in input && concerns(input.agreementId ?? null)),
    )
    .map(({ name, time }): TimelineStep => ({
      title: t(descriptors[name].label),
      state: 'upcoming',
      detail: <Detail at={time} waiting />,
    }));
  const steps = [...happened, ...undecided];
  if (!steps.length) return null;
  // On the task's own page, the next step already says where things stand.
  if (!bidId)
    return (
      <TitledSection
        folded
        title={t('History')}
        summary={t('{count, plural, one {# event} other {# events}}', { count: steps.length })}
      >
        <Timeline steps={steps} />
      </TitledSection>
    );

  return (
    <TitledSection
      title={t('History')}
      aside={
        steps.length > RECENT && (
          <Button
            variant="ghost"
            size="sm"
            className="-my-2 -me-2"
            aria-expanded={all}
            onClick={() => setAll(!all)}
          >
            {all
              ? t('Show Recent Only')
              : t('events::{count, plural, other {Show # earlier}}', { count: steps.length - RECENT })}
          </Button>
        )
      }
    >
      <Timeline steps={all ? steps : steps.slice(-RECENT)} />
    </TitledSection>
  );
}
