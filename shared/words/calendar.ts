import ical, { ICalAlarmType, ICalEventStatus } from 'ical-generator';
import type { AgreementView } from '../domain/hires/agreement';
import { endOf } from '../domain/hires/job';
import { fullName } from '../domain/people/person';
import type { Address } from '../domain/tasks/address';
import type { TaskEvent, TaskEventType } from '../domain/tasks/history';
import { HOUR, type Instant } from '../values/time/time';
import type { Reader } from '../values/words/message';
import { nameWords } from './names';
import { termName } from './terms';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

export const calendarFileName = ({ t }: Reader) => `${t('file-name::appointment')}.ics`;

/** RFC 5545 allows no control character but the tab, and the library escapes only line feeds. */
const plain = (text: string) =>
  text.replace(/\r\n|[\r\u0085\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\t\n]/gu, '');

/** Each makes a new version of the event, which a calendar then prefers to the one it has. */
const REVISIONS: TaskEventType[] = ['appointment-agreed', 'called-off', 'dispute-called-off'];

interface CalendarSource {
  agreement: AgreementView;
  events: TaskEvent[];
  /** Left out when the user does not hold it. */
  address: Address | undefined;
  /** The task's page. */
  url: string;
  now: Instant;
}

/** The agreed appointment as an iCalendar file, or undefined when there is none. */
export function calendarOf(
  { agreement, events, address, url, now }: CalendarSource,
  reader: Reader,
): string | undefined {
  const { appointment, task, creator, doer } = agreement;
  if (!appointment) return undefined;
  const calledOff = agreement.status === 'called-off';
  const revisions = events.filter(({ type, bidId }) => bidId === agreement.id && REVISIONS.includes(type));
  const summary = plain(task.title);
  const { t } = reader;
  const parties = [
    t('Task creator: {name}', { name: nameWords(fullName(creator), reader) }),
    t('Task doer: {name}', { name: nameWords(fullName(doer), reader) }),
  ];
  const calendar = ical({ prodId: '//Nearhand//Appointments//EN' });
  calendar.createEvent({
    id: `${agreement.id}@nearhand`,
    sequence: Math.max(revisions.length - 1, 0),
    stamp: new Date(now),
    start: new Date(appointment.startsAt),
    end: new Date(endOf(appointment)),
    status: calledOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    summary,
    // Access notes stay out: they can hold a door code, and calendars are often shared.
    location: plain(
      [address?.streetAddress, termName('place', task.location, reader)].filter(Boolean).join(', '),
    ),
    description: plain([...parties, url].join('\n')),
    url,
    alarms: calledOff ? [] : [{ type: ICalAlarmType.display, description: summary, trigger: HOUR / 1000 }],
  });
  return `${calendar.toString()}\r\n`;
}
