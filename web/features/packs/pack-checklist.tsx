import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import type { ListChange } from '../../../shared/domain/edits/list-change';
import type { Attachment } from '../../../shared/domain/files/file';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { idsOf } from '../../../shared/kernel/fields';
import type { InputOf } from '../../../shared/registry/mutations';
import { LIMITS } from '../../../shared/values/input/limits';
import { ChecklistProgress, OtherNotes } from '../../domain/packs/completion-report';
import { reportEntries, type ReportEntry } from '../../domain/packs/report-entries';
import type { TaskRows } from '../../domain/tasks/task-rows';
import { useDraft, type Draft } from '../../forms/use-draft';
import { useAct } from '../../mutations/use-send';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { noteDraftKey, type NoteDraft, type ProofPlace } from '../../replica/proof-notes';
import { SectionCard } from '../../ui/section';
import { TextArea } from '../../ui/text-field';
import { Checkbox } from '../../ui/toggles';
import { t } from '../../words/t';
import { ProofPhotos } from './proof-photos';
import { useNote } from './use-note';

interface EditorProps {
  entry: ReportEntry;
  place: ProofPlace;
  about: string;
  draft: Draft<NoteDraft>;
}

function Editor({ entry, place, about, draft }: EditorProps) {
  const { text, done, before, after } = entry;
  const act = useAct();
  const note = useNote({ place, about, draft, saved: entry.note });
  const [open, setOpen] = useState(draft.restored !== null);
  if (note.error && !open) setOpen(true);
  const save = (change: Pick<InputOf<'proof.save'>, 'done' | 'lists'>) =>
    act({ name: 'proof.save', input: { ...place, ...change } }, { about });
  const photosOf = (when: string, saved: Attachment[], list: 'beforeIds' | 'afterIds') => ({
    when,
    saved,
    ids: idsOf(saved),
    label: `${when}: ${text}`,
    savesAtOnce: true,
    onChange: (_: string[], change: ListChange) => save({ lists: { [list]: change } }),
  });
  const photos = before.length + after.length;
  const glimpse = [
    photos > 0 && t('{count, plural, one {# photo} other {# photos}}', { count: photos }),
    note.value,
  ].filter(Boolean);

  return (
    <>
      {place.item ? (
        <Checkbox
          label={text}
          value={done}
          onChange={(ticked) => void save({ done: ticked })}
          className="text-lg/6 [&_label]:py-3.5"
        />
      ) : (
        <h3 className="pt-3.5 pb-1 text-lg/6 font-medium">{text}</h3>
      )}
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className={clsx('flex min-h-11 w-full items-center gap-2 rounded-lg text-sm', place.item && 'ps-9')}
      >
        <span className="font-semibold whitespace-nowrap text-brand">{t('Note and photos')}</span>
        <span className="min-w-0 flex-1 truncate text-end">{!open && glimpse.join(' · ')}</span>
        <ChevronDown
          aria-hidden
          className={clsx('size-5 text-muted transition-transform', open && 'rotate-180')}
        />
      </button>
      {open && (
        <div className="flex flex-col gap-3 pb-3">
          <TextArea label={t('Note')} maxLength={LIMITS.note} {...note} />
          <OtherNotes notes={entry.otherNotes} />
          <ProofPhotos {...photosOf(t('Before'), before, 'beforeIds')} />
          <ProofPhotos {...photosOf(t('After'), after, 'afterIds')} />
        </div>
      )}
    </>
  );
}

function ChecklistEntry({ agreement, entry }: { agreement: Agreement; entry: ReportEntry }) {
  const place = { taskId: agreement.taskId, agreementId: agreement.id, item: entry.item };
  const draft = useDraft<NoteDraft>(noteDraftKey(place));
  return (
    <li aria-label={entry.text} className="min-h-23 pb-1">
      {draft && <Editor {...{ entry, place, draft }} about={agreement.task.title} />}
    </li>
  );
}

export function PackChecklist({ agreement, proofs }: { agreement: Agreement; proofs: TaskRows['proofs'] }) {
  const entries = reportEntries(agreement, proofs);
  return (
    <SectionCard title={agreement.task.checklist.length ? t('Checklist') : t('Proof of work')}>
      <ChecklistProgress entries={entries} />
      <ul className="-my-2 divide-y">
        {entries.map((entry) => (
          <ChecklistEntry key={entry.item} {...{ agreement, entry }} />
        ))}
      </ul>
      {/* Below the list, so that its coming and going moves nothing under a thumb. */}
      <div className="flex min-h-6 items-center text-sm text-muted">
        {entries.some(({ waiting }) => waiting) ? (
          <WaitingBadge />
        ) : (
          t('Saved as you go, for the task creator.')
        )}
      </div>
    </SectionCard>
  );
}
