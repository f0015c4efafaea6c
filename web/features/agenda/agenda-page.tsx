import { CalendarDays, Download } from 'lucide-react';
import { useState } from 'react';
import { agendaOf, overlapping, type Agenda, type AgendaEntry } from '../../../shared/domain/hires/agenda';
import { CSV_TYPE } from '../../../shared/values/csv/csv';
import type { Instant } from '../../../shared/values/time/time';
import { msg, type Message } from '../../../shared/values/words/message';
import { jobsCsv, jobsFileName } from '../../../shared/words/jobs-csv';
import { dateLabel } from '../../domain/time/date-labels';
import { deviceTimeZone } from '../../domain/time/time-labels';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useFirstSync, useNow, useSession } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { saveFile } from '../../ui/save-file';
import { Section } from '../../ui/section';
import { SkeletonList } from '../../ui/skeleton';
import { reader, t } from '../../words/t';
import { AgendaRow } from './agenda-row';

const LISTS: { list: keyof Agenda; title: Message }[] = [
  { list: 'upcoming', title: msg('jobs::Upcoming') },
  { list: 'proposed', title: msg('jobs::Proposed') },
  { list: 'unscheduled', title: msg('No time yet') },
  { list: 'past', title: msg('jobs::Past') },
];

const PAST_AT_FIRST = 5;
const PAST_STEP = 50;

function dayHeading(at: Instant, now: Instant): string {
  const tomorrow = new Date(now).setDate(new Date(now).getDate() + 1);
  const day = dateLabel(at, now);
  return day === dateLabel(now, now) ? t('Today') : day === dateLabel(tomorrow, now) ? t('Tomorrow') : day;
}

function byDay(entries: AgendaEntry[], now: Instant): [string, AgendaEntry[]][] {
  const days = new Map<string, AgendaEntry[]>();
  for (const entry of entries) {
    const day = dayHeading(entry.at, now);
    days.set(day, [...(days.get(day) ?? []), entry]);
  }
  return [...days];
}

export function AgendaPage() {
  const { userId } = useSession();
  const now = useNow();
  const firstSync = useFirstSync();
  const [pastShown, setPastShown] = useState(PAST_AT_FIRST);
  const held = useQuery(
    async (replica) => ({
      jobs: await replica.rows('agreements').toArray(),
      streets: new Map(
        (await replica.rows('addresses').toArray()).map(({ id, view }) => [id, view.streetAddress]),
      ),
    }),
    [],
  );
  const jobs = views(held?.jobs ?? []);
  const agenda = agendaOf(jobs, now);
  const shown = { ...agenda, past: agenda.past.slice(0, pastShown) };

  function saveCsv() {
    const csv = jobsCsv(jobs, userId, deviceTimeZone(), reader());
    saveFile(jobsFileName(reader()), new Blob([csv], { type: CSV_TYPE }));
  }

  const overlaps = ({ agreement, slot }: AgendaEntry) =>
    slot !== null && overlapping(jobs, slot).some((other) => other.agreement !== agreement);

  const rows = (list: keyof Agenda, entries: AgendaEntry[]) => (
    <ul className="flex flex-col gap-2">
      {entries.map((entry) => (
        <AgendaRow
          key={entry.agreement.id}
          list={list}
          entry={entry}
          overlaps={list !== 'past' && overlaps(entry)}
          streetAddress={
            entry.agreement.status === 'live' ? held?.streets.get(entry.agreement.taskId) : undefined
          }
          waiting={held?.jobs.find(({ id }) => id === entry.agreement.id)?.waiting !== undefined}
        />
      ))}
    </ul>
  );

  return (
    <Page
      title={t('Agenda')}
      width="medium"
      actions={
        jobs.length > 0 && (
          <Button variant="secondary" size="sm" icon={Download} disabled={firstSync} onClick={saveCsv}>
            {t('My Jobs as CSV')}
          </Button>
        )
      }
    >
      {!jobs.length &&
        (!held || firstSync ? (
          <SkeletonList count={3} />
        ) : (
          <EmptyState
            icon={CalendarDays}
            title={t('No jobs yet')}
            text={t('When you hire someone or are hired, the job and the time that you agree on show here.')}
            action={<ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>}
          />
        ))}
      {LISTS.filter(({ list }) => shown[list].length).map(({ list, title }) => (
        <div key={list} role="region" aria-label={t(title)}>
          <Section title={t(title)} className="gap-3!">
            {list === 'unscheduled'
              ? rows(list, shown[list])
              : byDay(shown[list], now).map(([day, entries]) => (
                  <div key={day}>
                    <h3 className="mb-1.5 text-sm font-semibold text-muted">{day}</h3>
                    {rows(list, entries)}
                  </div>
                ))}
          </Section>
        </div>
      ))}
      {agenda.past.length > pastShown && (
        <Button
          variant="secondary"
          className="self-center"
          onClick={() => setPastShown(pastShown + PAST_STEP)}
        >
          {t('Show earlier jobs')}
        </Button>
      )}
    </Page>
  );
}
