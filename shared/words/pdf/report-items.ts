import { marksDrawing } from '../../domain/files/marks';
import { isDefect, type Finding } from '../../domain/work-reports/finding';
import type { ReportItem, ReportPhoto, SinceSigned } from '../../domain/work-reports/report-item';
import type { Block, Heading, Picture, Pill, Row, Text, Tone } from '../../pdf/document';
import type { Instant } from '../../values/time/time';
import type { Translate } from '../../values/words/message';
import type { Said } from '../../values/words/phrase';
import { pictureOf, type Edition } from './edition';

/** An edition, with the short forms that a report's parts use throughout. */
export interface Writing extends Edition {
  t: Translate;
  said: (said: Said) => string;
  moment: (at: Instant) => string;
}

const FINDING_TONES: Record<Finding, Tone> = {
  '': 'muted',
  done: 'good',
  ok: 'good',
  na: 'muted',
  defect: 'bad',
  minor: 'warning',
  major: 'bad',
  safety: 'grave',
};

/** A longer answer goes under its item, and not beside it. */
const SHORT_ANSWER = 48;

/** One of up to this many items starts on the same page as its photos. */
const SHORT_SECTION = 8;

type Maybe = string | false | 0 | null | undefined;

export const dotted = (...parts: Maybe[]) => parts.filter(Boolean).join(' · ');

export const small = (text: Maybe, tone?: Tone): Text[] => (text ? [{ text, style: 'small', tone }] : []);

export const asBlocks = (texts: Text[]) => texts.map((text): Block => ({ kind: 'text', ...text }));

export const heading = (text: string, { t }: Writing, more?: Partial<Heading>): Heading => ({
  kind: 'heading',
  level: 'section',
  text,
  continued: t('{heading} (continued)', { heading: text }),
  ...more,
});

export const nameOf = (
  { sectionTitle, label }: Pick<ReportItem, 'sectionTitle' | 'label'>,
  { said }: Writing,
) => (sectionTitle ? `${said(sectionTitle)}: ${said(label)}` : said(label));

export const findingPill = ({ finding, findingText }: ReportItem, { said }: Writing): Pill => ({
  pill: said(findingText),
  tone: FINDING_TONES[finding],
});

export const defectAnchor = ({ id }: ReportItem) => `defect:${id}`;

const sinceSigning = (since: SinceSigned, { t }: Writing) =>
  small(since && (since === 'added' ? t('Added after signing') : t('Changed after signing')), 'warning');

function lateness({ late }: ReportItem, { t, moment, reader }: Writing): Maybe {
  if (!late) return null;
  const date = moment(late.receivedAt);
  if (late.item) return t('Added after the job ended, on {date}', { date });
  const parts = [
    late.finding && t('late-part::the result'),
    late.answer && t('late-part::the answer'),
    late.note && t('late-part::the note'),
  ].filter((part) => part !== false);
  const listed = new Intl.ListFormat(reader.locale).format(parts);
  return listed && dotted(t('Received after the job ended: {parts}', { parts: listed }), date);
}

/** All that is written of an item, besides its finding and its answer. */
function notesOn(item: ReportItem, writing: Writing): Text[] {
  const { t, said, moment } = writing;
  const others = [
    ...item.otherAnswers.map((other) => ({ ...other, text: said(other.text) })),
    ...item.otherNotes,
  ].filter(({ text }) => text);
  return [
    ...(item.note ? [{ text: item.note }] : []),
    ...others.flatMap(({ text, late, writtenAt }) => [
      ...small(
        dotted(
          late ? t('Also recorded, after the job ended') : t('Also recorded'),
          writtenAt && moment(writtenAt),
        ),
        'info',
      ),
      { text },
    ]),
    ...small(lateness(item, writing), 'info'),
    ...sinceSigning(item.sinceSigned, writing),
    ...small(item.missing.includes('answer') && t('The required answer is missing'), 'bad'),
    ...small(item.missing.includes('photo') && t('The required photo is missing'), 'bad'),
  ];
}

/** `label` names its item, where that is not plain from its place. */
function reportPicture(photo: ReportPhoto, writing: Writing, label?: string): Picture {
  const { t, moment } = writing;
  const { side, caption, takenAt, addedAt, marks, late } = photo;
  const picture = pictureOf(photo, writing);
  if (picture.photo && marks.length) picture.photo.marks = marksDrawing(marks, picture.photo);
  const time = takenAt
    ? t('photo::Taken {date}', { date: moment(takenAt) })
    : addedAt && t('photo::Added {date}', { date: moment(addedAt) });
  return {
    ...picture,
    label: dotted(side && (side === 'before' ? t('Before') : t('After')), label),
    caption: [
      ...(caption ? [{ text: caption }] : []),
      ...small(time),
      ...small(late === 'photo' && t('Received after the job ended'), 'info'),
      ...small(late === 'details' && t('Caption or marks received after the job ended'), 'info'),
      ...sinceSigning(photo.sinceSigned, writing),
    ],
  };
}

const pictures = (size: 'large' | 'medium' | 'small', all: Picture[]): Block[] =>
  all.length ? [{ kind: 'pictures', size, pictures: all }] : [];

const answerOf = ({ answerText }: ReportItem, { said }: Writing): Text[] =>
  answerText ? [{ text: said(answerText), style: 'strong' }] : [];

/** Its marked photos are the largest, or else its first. */
export function defectBlocks(item: ReportItem, number: number, writing: Writing): Block[] {
  const { t, moment } = writing;
  const shown = item.photos.map((photo) => reportPicture(photo, writing));
  const marked = shown.filter(({ photo }) => photo?.marks);
  const large = marked.length ? marked : shown.filter(({ photo }) => photo).slice(0, 1);
  const rest = shown.filter((picture) => !large.includes(picture));
  const words = asBlocks([
    ...small(item.recordedAt && t('Recorded {date}', { date: moment(item.recordedAt) })),
    ...answerOf(item, writing),
    ...notesOn(item, writing),
  ]);
  return [
    heading(`${number}. ${nameOf(item, writing)}`, writing, {
      level: 'entry',
      anchor: defectAnchor(item),
      aside: findingPill(item, writing),
    }),
    ...words.map((block, index) => ({ ...block, keep: shown.length > 0 || index < words.length - 1 })),
    ...pictures('large', large),
    ...pictures(large.length && rest.length < 3 ? 'medium' : 'small', rest),
  ];
}

function itemRow(item: ReportItem, defects: ReportItem[], writing: Writing): Row {
  const { t, said, moment } = writing;
  const label: Text = { text: said(item.label) };
  if (isDefect(item.finding)) {
    const [see = null] = small(t('See defect {number}', { number: defects.indexOf(item) + 1 }));
    return { cells: [label, see, findingPill(item, writing)], leadsTo: defectAnchor(item) };
  }
  const answer = answerOf(item, writing);
  const beside = !item.finding && answer.every(({ text }) => text.length <= SHORT_ANSWER);
  const blank: Text = {
    text: item.kind === 'tick' ? t('Not checked off') : t('Not recorded'),
    tone: 'muted',
  };
  // A checklist is a record of when things were done.
  const [time = null] = small(!item.sectionTitle && item.recordedAt && moment(item.recordedAt));
  return {
    cells: [label, time, item.finding ? findingPill(item, writing) : beside ? (answer[0] ?? blank) : null],
    below: [
      ...(beside ? [] : answer),
      ...notesOn(item, writing).map((text): Text => ({ tone: 'muted', ...text })),
    ],
  };
}

/** A table of the items, and then their photos. Those of a defect are with it instead. */
export function itemBlocks(items: ReportItem[], defects: ReportItem[], writing: Writing): Block[] {
  const galleries: Picture[][] = [];
  let open = false;
  for (const { photos, label } of items.filter((item) => item.photos.length && !isDefect(item.finding))) {
    // Before and after start a row, so that they stand side by side.
    const apart = photos.some(({ side }) => side);
    if (apart || !open) galleries.push([]);
    galleries.at(-1)?.push(...photos.map((photo) => reportPicture(photo, writing, writing.said(label))));
    open = !apart;
  }
  return [
    {
      kind: 'table',
      keep: galleries.length > 0 && items.length <= SHORT_SECTION,
      columns: [{}, { width: 105, right: true }, { width: 125, right: true }],
      rows: items.map((item) => itemRow(item, defects, writing)),
    },
    ...galleries.flatMap((gallery) => pictures('small', gallery)),
  ];
}

/** The job as a whole is in no table. It is empty if a note is all that it has, since the summary gives that. */
export function wholeJobBlocks(whole: ReportItem, writing: Writing): Block[] {
  const words = [...answerOf(whole, writing), ...notesOn(whole, writing)];
  const shown = whole.photos.map((photo) => reportPicture(photo, writing));
  const onlyNote = words.length <= (whole.note ? 1 : 0);
  if (isDefect(whole.finding) || (onlyNote && !shown.length && !whole.finding)) return [];
  return [
    heading(writing.said(whole.label), writing, {
      aside: whole.finding ? findingPill(whole, writing) : undefined,
    }),
    ...asBlocks(onlyNote ? [] : words),
    ...pictures(shown.length < 5 ? 'medium' : 'small', shown),
  ];
}
