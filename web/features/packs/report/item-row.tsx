import { NotebookPen } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { takesAnswer } from '../../../../shared/domain/outlines/outline';
import { isDefect } from '../../../../shared/domain/work-reports/finding';
import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import { OtherEntries } from '../../../domain/work-reports/other-entries';
import { IconButton } from '../../../ui/button';
import { TextArea } from '../../../ui/fields/text-field';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { ReportText } from '../filling/report-text';
import { CameraButton, ChoosePhotosButton } from '../photos/add-photos';
import { ItemPhotos } from '../photos/item-photos';
import { Answer } from './answer';
import { ItemFrame, ItemTags } from './item-frame';
import { ItemMenu } from './item-menu';
import { Results } from './results';

/** An item of a section, with its result or answer and the camera one tap away. */
export function ItemRow({ item }: { item: ReportItem }) {
  const note = useRef<HTMLTextAreaElement>(null);
  const [noting, setNoting] = useState(false);
  const defect = isDefect(item.finding);

  function writeNote() {
    // An iPhone raises its keyboard only within the tap.
    flushSync(() => setNoting(true));
    note.current?.focus();
  }

  const photoButtons = (
    <>
      <ChoosePhotosButton item={item} />
      <CameraButton item={item} />
    </>
  );
  return (
    <ItemFrame item={item} className="gap-2 px-4 pt-1.5 pb-4 sm:px-6">
      <div className="-mb-1 flex items-start gap-1">
        <div className="flex min-h-11 flex-1 flex-col justify-center gap-1 py-1">
          <p dir="auto" className="text-lg/6 font-medium">
            {said(item.label)}
          </p>
          <ItemTags item={item} />
        </div>
        <IconButton icon={NotebookPen} label={t('Write a Note')} onClick={writeNote} />
        <ItemMenu item={item} />
      </div>
      {takesAnswer(item) ? (
        <>
          <div className="flex items-start gap-1">
            <Answer item={item} />
            {photoButtons}
          </div>
          {item.finding && <Results item={item} />}
        </>
      ) : (
        <Results item={item} beside={photoButtons} />
      )}
      <ReportText item={item} part="note" wanted={noting || defect}>
        {(field) => (
          <TextArea
            ref={note}
            rows={1}
            label={t('Note')}
            hideLabel
            placeholder={defect ? t('What is wrong, and where?') : t('Note')}
            {...field}
          />
        )}
      </ReportText>
      <OtherEntries item={item} />
      <ItemPhotos item={item} />
    </ItemFrame>
  );
}
