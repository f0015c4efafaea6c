import { Circle, CircleCheckBig, NotebookPen } from 'lucide-react';
import type { Attachment } from '../../../shared/files/file';
import { useNow } from '../../data/use-now';
import { ChecklistProgress } from '../../parts/checklist-progress';
import { momentLabel } from '../../parts/moment-label';
import { PhotoGrid } from '../../parts/photo-grid';
import { isFilled, type ReportEntry } from '../../parts/report-entries';
import { WaitingBadge } from '../../parts/waiting-badge';

function Photos({ when, photos, of }: { when: string; photos: Attachment[]; of: string }) {
  if (!photos.length) return null;
  const count = (wanted: Attachment['status']) => photos.filter(({ status }) => status === wanted).length;
  return (
    <div>
      <p className="mb-1 text-sm text-muted">
        {when}
        {count('pending') > 0 && ` · ${count('pending')} on the way`}
        {count('failed') > 0 && ` · ${count('failed')} could not be uploaded`}
      </p>
      <PhotoGrid photos={photos} label={`${when}: ${of}`} />
    </div>
  );
}

function Entry({ entry }: { entry: ReportEntry }) {
  const now = useNow();
  const { item, text, done, doneAt, note } = entry;
  const Icon = done ? CircleCheckBig : item ? Circle : NotebookPen;
  return (
    <li aria-label={text} className="flex gap-3 py-3 first:pt-0 last:pb-0">
      <Icon aria-hidden className={`mt-0.5 size-5 ${done ? 'text-success' : 'text-muted'}`} />
      <div className="flex min-w-0 flex-1 flex-col gap-2">
        <div>
          <p dir="auto" className="font-semibold">
            {text}
          </p>
          <p className="text-sm text-muted">
            {doneAt ? `Done ${momentLabel(doneAt, now)}` : item > 0 && 'Not ticked'}
          </p>
        </div>
        {entry.waiting && <WaitingBadge />}
        {note && (
          <p dir="auto" className="whitespace-pre-wrap">
            {note}
          </p>
        )}
        <Photos when="Before" photos={entry.before} of={text} />
        <Photos when="After" photos={entry.after} of={text} />
      </div>
    </li>
  );
}

/** What the doer recorded on site, to read. */
export function CompletionReport({ entries }: { entries: ReportEntry[] }) {
  return (
    <>
      <ChecklistProgress entries={entries} />
      <ul className="divide-y">
        {entries
          .filter((entry) => entry.item > 0 || isFilled(entry))
          .map((entry) => (
            <Entry key={entry.item} entry={entry} />
          ))}
      </ul>
    </>
  );
}
