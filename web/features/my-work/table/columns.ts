import type { Stage } from '../../../../shared/domain/tasks/lifecycle';
import { isOverdue } from '../../../../shared/domain/tasks/timers';
import { toCsv } from '../../../../shared/values/csv/csv';
import { fold } from '../../../../shared/values/input/fold';
import { decimalMoney } from '../../../../shared/values/money/money';
import type { Instant } from '../../../../shared/values/time/time';
import { dayIn } from '../../../../shared/values/time/zones';
import { msg, type Message } from '../../../../shared/values/words/message';
import { changeAsked, timeAsked } from '../../../domain/hires/asked';
import { deviceTimeZone } from '../../../domain/time/time-labels';
import type { Tone } from '../../../ui/look/tone';
import { categoryName, fullName, placeName } from '../../../words/names';
import { locale, t } from '../../../words/t';
import type { TaskLine } from './task-lines';

/** In the order that sorting by state gives. */
export const STAGES: Record<Stage, { label: Message; tone: Tone }> = {
  open: { label: msg('task::Open'), tone: 'brand' },
  invited: { label: msg('task::Offered'), tone: 'brand' },
  assigned: { label: msg('task::Assigned'), tone: 'info' },
  active: { label: msg('task::Active'), tone: 'info' },
  done: { label: msg('job::Done'), tone: 'accent' },
  disputed: { label: msg('In dispute'), tone: 'warning' },
  completed: { label: msg('task::Completed'), tone: 'success' },
  cancelled: { label: msg('task::Canceled'), tone: 'neutral' },
  closed: { label: msg('task::Closed'), tone: 'neutral' },
};

const STAGE_ORDER = Object.keys(STAGES);

interface Column {
  key: string;
  label: Message;
  className: string;
  /** Null comes last in either direction. */
  of: (line: TaskLine) => string | number | null;
}

export const COLUMNS: Column[] = [
  { key: 'task', label: msg('Task'), className: '', of: ({ view }) => view.title },
  {
    key: 'property',
    label: msg('Property'),
    className: 'w-[16%]',
    of: ({ property }) => property?.name ?? null,
  },
  {
    key: 'doer',
    label: msg('column::Doer'),
    className: 'w-[12.5%]',
    of: ({ doer }) => doer && fullName(doer),
  },
  { key: 'date', label: msg('Date'), className: 'w-36', of: ({ date }) => date },
  { key: 'state', label: msg('Status'), className: 'w-27', of: ({ stage }) => STAGE_ORDER.indexOf(stage) },
  { key: 'price', label: msg('column::Price'), className: 'w-21 text-end', of: ({ price }) => price },
  {
    key: 'outstanding',
    label: msg('Outstanding'),
    className: 'w-30 text-end',
    of: ({ outstanding }) => outstanding,
  },
];

/** `sort` is a column's key, with a minus for descending. Ties, and anything else, give the newest first. */
export function sorted(lines: TaskLine[], sort: string): TaskLine[] {
  const column = COLUMNS.find(({ key }) => key === sort.replace(/^-/, ''));
  const sign = sort.startsWith('-') ? -1 : 1;
  const words = new Intl.Collator(locale(), { numeric: true });
  const compare = (a: string | number | null, b: string | number | null) => {
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return sign * (typeof a === 'string' ? words.compare(a, String(b)) : a - Number(b));
  };
  return lines
    .map((line) => ({ line, value: column?.of(line) ?? null }))
    .sort((a, b) => compare(a.value, b.value) || b.line.view.createdAt - a.line.view.createdAt)
    .map(({ line }) => line);
}

/** What the creator has to do next, if anything. */
export function needOf({ job, stage, bids, payable, view }: TaskLine, now: Instant): string | null {
  if (job && (timeAsked(job, view.creatorId, now) ?? changeAsked(job, view.creatorId, now)))
    return t('need::To answer');
  if (stage === 'done') return t('need::To confirm');
  if (payable) return t('To pay');
  return bids && view.status === 'open'
    ? t('{count, plural, one {# bid} other {# bids}}', { count: bids })
    : null;
}

export const VIEWS: { value: string; label: Message; has: (line: TaskLine, now: Instant) => boolean }[] = [
  { value: 'me', label: msg('Waiting for me'), has: (line, now) => needOf(line, now) !== null },
  { value: 'confirm', label: msg('need::To confirm'), has: ({ stage }) => stage === 'done' },
  { value: 'pay', label: msg('To pay'), has: ({ payable }) => payable },
  { value: 'overdue', label: msg('Overdue'), has: ({ view, job }, now) => isOverdue(view, job, now) },
];

export type Filters = Record<'q' | 'property' | 'doer' | 'show', string>;

export function matching(lines: TaskLine[], { q, property, doer, show }: Filters, now: Instant): TaskLine[] {
  const words = fold(q).split(/\s+/);
  const view = VIEWS.find(({ value }) => value === show);
  return lines.filter(
    (line) =>
      (!property || line.property?.id === property) &&
      (!doer || line.doer?.id === doer) &&
      words.every((word) => line.text.includes(word)) &&
      (!view || view.has(line, now)),
  );
}

export function tasksCsv(lines: TaskLine[]): string {
  const zone = deviceTimeZone();
  return toCsv([
    [
      t('Task'),
      t('Property'),
      t('Street address'),
      t('Location'),
      t('Category'),
      t('Task doer'),
      t('Date'),
      t('Status'),
      t('column::Price'),
      t('Amount paid'),
      t('Outstanding'),
      t('Task id'),
    ],
    ...lines.map(({ id, view, property, street, doer, date, stage, price, money, outstanding }) => [
      view.title,
      property && property.name,
      street,
      placeName(view.location),
      categoryName(view.category),
      doer && fullName(doer),
      date === view.dueAt ? view.dueDay : date && dayIn(date, zone),
      t(STAGES[stage].label),
      ...[price, money?.paid ?? 0, outstanding].map(decimalMoney),
      id,
    ]),
  ]);
}
