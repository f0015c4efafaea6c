import { clsx } from 'clsx';
import { ChevronDown, ImagePlus } from 'lucide-react';
import { useState } from 'react';
import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import { WHOLE_JOB } from '../../../../shared/domain/work-reports/structure';
import { jobInput } from '../../../domain/hires/job-parties';
import { FindingBadge } from '../../../domain/work-reports/finding-mark';
import { OtherEntries } from '../../../domain/work-reports/other-entries';
import { useDraft } from '../../../forms/use-draft';
import { noteDraftKey } from '../../../replica/upgrade/proof-notes';
import { useStore } from '../../../ui/browser/store';
import { Button } from '../../../ui/button';
import { TextArea } from '../../../ui/fields/text-field';
import { Checkbox } from '../../../ui/fields/toggles';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useFilling, useSetFinding } from '../filling/filling';
import { ReportText } from '../filling/report-text';
import { CameraButton, useAddPhotos } from '../photos/add-photos';
import { intakes } from '../photos/intake';
import { ItemPhotos } from '../photos/item-photos';
import { ItemFrame, ItemTags } from './item-frame';
import { ItemMenu } from './item-menu';
import { Results } from './results';

/** A line with a defect has no box, so that a tick cannot wipe the defect out. */
function Line({ item }: { item: ReportItem }) {
  const setFinding = useSetFinding();
  const label = said(item.label);
  if (item.id !== WHOLE_JOB.id && (item.done || !item.finding))
    return (
      <Checkbox
        label={label}
        value={item.done}
        onChange={(ticked) => void setFinding(item, ticked ? 'done' : '')}
        className="flex-1 text-lg/6 [&_label]:py-3.5"
      />
    );
  return (
    <div className="flex flex-1 flex-wrap items-center gap-x-2 gap-y-1 py-3.5">
      <p dir="auto" className="text-lg/6 font-medium">
        {label}
      </p>
      <FindingBadge finding={item.finding} />
    </div>
  );
}

function Details({ item }: { item: ReportItem }) {
  const { choose } = useAddPhotos(item);
  return (
    <div className="flex flex-col gap-3 pb-3">
      <ReportText item={item} part="note">
        {(field) => <TextArea label={t('Note')} {...field} />}
      </ReportText>
      <ItemPhotos item={item} />
      <div className="flex justify-between gap-1">
        <Button variant="secondary" size="sm" icon={ImagePlus} onClick={() => choose()}>
          {t('Add Photos')}
        </Button>
        <ItemMenu item={item} />
      </div>
      {(item.id !== WHOLE_JOB.id || item.finding) && <Results ticked item={item} />}
    </div>
  );
}

/** A line of a plain checklist, or the job as a whole: a tick and a camera, with the rest folded away. */
export function ChecklistRow({ item }: { item: ReportItem }) {
  const { agreement, ended } = useFilling();
  const leftOver = useDraft(noteDraftKey({ ...jobInput(agreement), item: item.id }, 'note', ended))?.restored;
  const adding = Boolean(useStore(intakes)[item.entryId]?.preparing);
  const [chosen, setChosen] = useState<boolean>();
  // A photo that was just taken is shown, unless the doer folds it away again.
  const [wasAdding, setWasAdding] = useState(false);
  if (adding !== wasAdding) {
    setWasAdding(adding);
    if (adding) setChosen(true);
  }
  const open = chosen ?? Boolean(leftOver);
  const count = item.photos.length;
  const glimpse = [count > 0 && t('{count, plural, one {# photo} other {# photos}}', { count }), item.note];

  return (
    <ItemFrame item={item} className="px-4 pb-1 sm:px-6">
      <div className="flex items-start gap-2 *:last:mt-1">
        <Line item={item} />
        <CameraButton item={item} />
      </div>
      <ItemTags item={item} />
      <OtherEntries item={item} />
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setChosen(!open)}
        className={clsx(
          'flex min-h-11 w-full items-center gap-2 rounded-lg pe-3 text-sm',
          item.id !== WHOLE_JOB.id && 'ps-9',
        )}
      >
        <span className="font-semibold whitespace-nowrap text-brand">{t('Note and photos')}</span>
        <span className="min-w-0 flex-1 truncate text-end">
          {!open && glimpse.filter(Boolean).join(' · ')}
        </span>
        <ChevronDown
          aria-hidden
          className={clsx('size-5 text-muted transition-transform', open && 'rotate-180')}
        />
      </button>
      {open && <Details item={item} />}
    </ItemFrame>
  );
}
