import { Plus } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { proofId } from '../../../shared/domain/hires/proof';
import { LIMITS } from '../../../shared/values/input/limits';
import { PhotoGallery } from '../../domain/files/photo-gallery';
import { useAttaching } from '../../domain/files/use-attaching';
import { jobInput } from '../../domain/hires/job-parties';
import type { ReportEntry } from '../../domain/packs/report-entries';
import type { FieldProps } from '../../forms/use-form';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { Checkbox } from '../../ui/checkbox';
import { DialogButton } from '../../ui/dialog-button';
import { TextArea } from '../../ui/text-area';
import type { DialogControl } from '../../ui/use-dialog';

interface LateEntryProps {
  agreement: AgreementView;
  entry: ReportEntry;
}

function AddDialog({ agreement, entry, ...control }: LateEntryProps & DialogControl) {
  const { item, text } = entry;
  const [before, setBefore] = useState(false);
  const [after, setAfter] = useState(false);
  const start = { done: false, note: '', beforeIds: [] as string[], afterIds: [] as string[] };
  return (
    <WorkFormDialog
      {...control}
      name="proof.save"
      subject={proofId(agreement.id, item)}
      about={agreement.task.title}
      title={text}
      description="What you add is marked as received later, and cannot be changed."
      submitLabel="Add to Report"
      start={start}
      preparing={before || after}
      workFor={({ done, note }, { lists }) =>
        done || note.trim() || lists
          ? {
              name: 'proof.save',
              input: {
                ...jobInput(agreement),
                item,
                lists,
                ...(done && { done }),
                ...(note.trim() && { note }),
              },
            }
          : null
      }
    >
      {({ field }) => (
        <>
          {item > 0 && !entry.done && <Checkbox label="This was done" {...field('done')} />}
          <TextArea label="Note" optional maxLength={LIMITS.note} {...field('note')} />
          <NewPhotos when="Before" onPreparing={setBefore} {...field('beforeIds')} />
          <NewPhotos when="After" onPreparing={setAfter} {...field('afterIds')} />
        </>
      )}
    </WorkFormDialog>
  );
}

interface NewPhotosProps extends FieldProps<string[]> {
  when: string;
  onPreparing: (preparing: boolean) => void;
}

function NewPhotos({ when, value: ids, onChange, onPreparing }: NewPhotosProps) {
  const zone = useRef<HTMLDivElement>(null);
  const attaching = useAttaching({ ids, onChange, max: FILE_LIMITS.perChecklistItem });
  useEffect(() => onPreparing(attaching.preparing > 0), [attaching.preparing, onPreparing]);
  return (
    <div ref={zone} role="group" aria-label={when}>
      <p className="mb-1.5 text-sm font-semibold">{when}</p>
      <PhotoGallery {...{ attaching, zone }} label={when} emptyText="" />
    </div>
  );
}

/** Adds to one item of the report of a job that has ended. */
export function LateEntry(props: LateEntryProps) {
  return (
    <DialogButton label="Add to This Item" icon={Plus} className="self-start">
      {(control) => <AddDialog {...control} {...props} />}
    </DialogButton>
  );
}
