import { ChevronLeft, ChevronRight, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { editPhotoInput, removePhotoInput } from '../../../../shared/domain/work-reports/report-inputs';
import type { ReportItem, ReportPhoto } from '../../../../shared/domain/work-reports/report-item';
import { jobInput } from '../../../domain/hires/job-parties';
import { momentLabel } from '../../../domain/time/date-labels';
import { useAct } from '../../../mutations/use-send';
import { deleteNoteDrafts } from '../../../replica/upgrade/proof-notes';
import { useNow, useSession } from '../../../session/session';
import { placeFocus } from '../../../ui/browser/place-focus';
import { Button, IconButton } from '../../../ui/button';
import { TextField } from '../../../ui/fields/text-field';
import { Dialog } from '../../../ui/overlays/dialog';
import { DiscardButton } from '../../../ui/overlays/discard-button';
import type { DialogControl } from '../../../ui/overlays/use-dialog';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { aboutItem, useFilling } from '../filling/filling';
import { partOnPage } from '../filling/place';
import { ReportText } from '../filling/report-text';
import { ToggleRow } from '../filling/toggle-row';
import { PhotoMarking } from './photo-marking';

interface DetailsProps {
  item: ReportItem;
  photo: ReportPhoto;
  alt: string;
  onRemoved: () => void;
}

function Details({ item, photo, alt, onRemoved }: DetailsProps) {
  const { agreement, ended } = useFilling();
  const { replica } = useSession();
  const act = useAct();
  const now = useNow();
  const [job, options] = [jobInput(agreement), { about: aboutItem(agreement, item) }];
  const edit = (change: Parameters<typeof editPhotoInput>[2]) =>
    act({ name: 'proof.editPhoto', input: { ...job, ...editPhotoInput(item, photo, change) } }, options);

  async function remove() {
    if (!(await act({ name: 'proof.save', input: { ...job, ...removePhotoInput(item, photo) } }, options)))
      return;
    onRemoved();
    await deleteNoteDrafts(replica, (place) => place.photo === photo.id);
  }

  return (
    <>
      <PhotoMarking photo={photo} alt={alt} onSave={(marks) => edit({ marks })} />
      <div className="flex">
        <ReportText item={item} photo={photo} part="caption">
          {(field) => (
            <TextField label={t('field::Caption')} autoComplete="off" enterKeyHint="done" {...field} />
          )}
        </ReportText>
      </div>
      {!ended && (
        <ToggleRow<'before' | 'after'>
          label={t('Before or after the work')}
          options={[
            { value: 'before', label: t('Before') },
            { value: 'after', label: t('After') },
          ]}
          value={photo.side}
          onChange={(side) => void edit({ side })}
        />
      )}
      <div className="flex flex-wrap items-center justify-between gap-x-3">
        <p className="text-sm text-muted">
          {photo.takenAt
            ? t('photo::Taken {date}', { date: momentLabel(photo.takenAt, now) })
            : photo.addedAt && t('photo::Added {date}', { date: momentLabel(photo.addedAt, now) })}
        </p>
        <DiscardButton
          allowed={!ended}
          label={t('Remove')}
          icon={Trash2}
          className="-me-3"
          title={t('Remove this photo?')}
          description={t('It leaves the report for good, with its caption and marks.')}
          onDiscard={remove}
        />
      </div>
    </>
  );
}

/** An item's photos one by one, to mark, caption or remove. Each change is saved as it is made. */
export function PhotoDialog({
  itemId,
  photoId,
  ...control
}: DialogControl & { itemId: string; photoId: string }) {
  const item = useFilling().report.items.find(({ id }) => id === itemId);
  const [shownId, setShownId] = useState(photoId);
  const photos = item?.photos ?? [];
  const index = photos.findIndex(({ id }) => id === shownId);
  const photo = photos[index];
  if (!item || !photo) return null;

  const position = t('Photo {number} of {total}', { number: index + 1, total: photos.length });
  const step = (by: number) => setShownId(photos.at((index + by) % photos.length)?.id ?? shownId);
  const footer = (
    <div className="flex w-full items-center gap-1">
      {photos.length > 1 && (
        <>
          <IconButton
            icon={ChevronLeft}
            label={t('Previous photo')}
            variant="secondary"
            onClick={() => step(-1)}
          />
          <p role="status" className="px-1 text-center text-sm tabular-nums">
            {position}
          </p>
          <IconButton
            icon={ChevronRight}
            label={t('Next photo')}
            variant="secondary"
            onClick={() => step(1)}
          />
        </>
      )}
      <Button className="ms-auto shrink-0" onClick={() => control.onClose()}>
        {t('photo::Done')}
      </Button>
    </div>
  );

  function onRemoved() {
    control.onClose();
    placeFocus(() => partOnPage(itemId));
  }

  return (
    <Dialog {...control} title={said(item.label)} size="lg" footer={footer}>
      <Details key={photo.id} alt={position} {...{ item, photo, onRemoved }} />
    </Dialog>
  );
}
