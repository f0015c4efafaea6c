import type { Instant } from '../../values/time/time';
import { fullName } from '../people/profile';
import type { Address } from '../tasks/address';
import type { TaskEvent, TaskEventType } from '../tasks/history';
import type { AgreementView } from './agreement';
import { endOf } from './job';

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';
export const CALENDAR_FILE = 'appointment.ics';

/** RFC 5545, 3.1. */
const LINE_BYTES = 75;

/** RFC 5545, 3.3.11, which allows no control character but the tab. */
export const escapeText = (text: string) =>
  text
    .replace(/[\\;,]/g, '\\$&')
    .replace(/\r\n|[\r\n\u0085\u2028\u2029]/g, '\\n')
    .replace(/[^\P{Cc}\t]/gu, '');

function utf8Length(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/** Breaks between characters, never inside one. The space that continues a line counts towards it. */
export function foldLine(line: string): string {
  let folded = '';
  let bytes = 0;
  for (const character of line) {
    const length = utf8Length(character);
    if (bytes + length > LINE_BYTES) {
      folded += '\r\n ';
      bytes = 1;
    }
    folded += character;
    bytes += length;
  }
  return folded;
}

const utc = (at: Instant) => new Date(at).toISOString().replace(/[-:]|\.\d+/g, '');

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
export function calendarOf({ agreement, events, address, url, now }: CalendarSource): string | undefined {
  const { appointment, task, creator, doer } = agreement;
  if (!appointment) return undefined;
  const calledOff = agreement.status === 'called-off';
  const revisions = events.filter(({ type, bidId }) => bidId === agreement.id && REVISIONS.includes(type));
  const title = escapeText(task.title);
  // Access notes stay out: they can hold a door code, and calendars are often shared.
  const place = [address?.streetAddress, task.location].filter(Boolean).join(', ');
  const description = `Task creator: ${fullName(creator)}\nTask doer: ${fullName(doer)}\n${url}`;
  const alarm = ['BEGIN:VALARM', 'ACTION:DISPLAY', `DESCRIPTION:${title}`, 'TRIGGER:-PT1H', 'END:VALARM'];
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Nearhand//Appointments//EN',
    'BEGIN:VEVENT',
    `UID:${agreement.id}@nearhand`,
    `SEQUENCE:${Math.max(revisions.length - 1, 0)}`,
    `DTSTAMP:${utc(now)}`,
    `DTSTART:${utc(appointment.startsAt)}`,
    `DTEND:${utc(endOf(appointment))}`,
    `STATUS:${calledOff ? 'CANCELLED' : 'CONFIRMED'}`,
    `SUMMARY:${title}`,
    `LOCATION:${escapeText(place)}`,
    `DESCRIPTION:${escapeText(description)}`,
    `URL:${url}`,
    ...(calledOff ? [] : alarm),
    'END:VEVENT',
    'END:VCALENDAR',
  ]
    .map((line) => `${foldLine(line)}\r\n`)
    .join('');
}
