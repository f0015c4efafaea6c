import { useState, type ReactNode } from 'react';
import { REPORT_LIMITS } from '../../../../shared/domain/work-reports/limits';
import { readAnswer } from '../../../../shared/domain/work-reports/read-answer';
import type { ReportItem, ReportPhoto } from '../../../../shared/domain/work-reports/report-item';
import { cleanText } from '../../../../shared/values/input/fields';
import { LIMITS } from '../../../../shared/values/input/limits';
import { jobInput } from '../../../domain/hires/job-parties';
import { useDraft } from '../../../forms/use-draft';
import { useForm } from '../../../forms/use-form';
import { useSend } from '../../../mutations/use-send';
import {
  noteDraftKey,
  textOf,
  workOf,
  type NoteDraft,
  type TextPart,
} from '../../../replica/upgrade/proof-notes';
import { Button } from '../../../ui/button';
import { WrittenText } from '../../../ui/written-text';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { aboutItem, useFilling } from './filling';
import { useKeptText, type KeptText } from './use-kept-text';

interface FieldState {
  value: string;
  error: string | undefined;
  onChange: (text: string) => void;
  onBlur?: () => void;
  maxLength?: number;
}

type TextProps = KeptText & { children: (field: FieldState) => ReactNode };

/** The counter shows only near the limit, so that a room's fields stay short. */
function counted(part: TextPart, field: FieldState): FieldState {
  const most = part === 'caption' ? REPORT_LIMITS.caption : LIMITS.note;
  return field.value.length > most * 0.8 ? { ...field, maxLength: most } : field;
}

function LiveText({ children, ...text }: TextProps) {
  return children(counted(text.part, useKeptText(text)));
}

/** Each text that is sent stays for good, so half of one must not go by itself. */
function LateText({ place, part, about, draft, children }: TextProps) {
  const send = useSend();
  const draftOf = (text: string): NoteDraft => ({ input: { ...place, [part]: text }, about, late: true });
  const form = useForm(
    { text: draft.restored ? textOf(draft.restored) : '' },
    ({ text }) => void draft.save(draftOf(text)),
  );

  async function add() {
    if (await form.submit(({ text }) => send(workOf(draftOf(text)), { about, draft: draft.key })))
      form.reset({ text: '' });
  }

  return (
    <>
      {children(counted(part, { ...form.field('text'), error: form.error }))}
      {form.values.text.trim() && (
        <Button size="sm" className="self-start" busy={form.busy} onClick={() => void add()}>
          {t('Add to Report')}
        </Button>
      )}
    </>
  );
}

interface ReportTextProps extends Pick<TextProps, 'part' | 'children'> {
  item: ReportItem;
  /** For a caption. */
  photo?: ReportPhoto;
  /** Without this, the field appears only once it has something in it. */
  wanted?: boolean;
}

/** A note, a written answer or a caption, of which no word is lost. Its child draws the field. */
export function ReportText({ item, part, photo, wanted = true, children }: ReportTextProps) {
  const { agreement, ended } = useFilling();
  const place = { ...jobInput(agreement), item: item.id, ...(photo && { photo: photo.id }) };
  const draft = useDraft<NoteDraft>(noteDraftKey(place, part, ended));
  const saved = part === 'caption' ? (photo?.caption ?? '') : item[part];
  const [shown, setShown] = useState(false);
  if (!shown && (wanted || draft?.restored || (saved && !ended))) setShown(true);

  const Text = ended ? LateText : LiveText;
  const stored = (typed: string) => (part === 'answer' ? readAnswer(item.asks, typed) : cleanText(typed));
  return (
    <div className="flex min-w-0 flex-1 flex-col gap-2 empty:hidden">
      {ended && saved && <WrittenText text={part === 'answer' ? said(item.answerText) : saved} />}
      {shown && !draft && <div className="h-12" />}
      {shown && draft && (
        <Text key={draft.key} about={aboutItem(agreement, item)} {...{ place, part, saved, stored, draft }}>
          {children}
        </Text>
      )}
    </div>
  );
}
