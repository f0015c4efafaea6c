import { Camera, ImagePlus } from 'lucide-react';
import type { ReportItem, ReportPhoto } from '../../../../shared/domain/work-reports/report-item';
import { useSend } from '../../../mutations/use-send';
import { useSession } from '../../../session/session';
import { chooseFiles } from '../../../ui/browser/choose-files';
import { IconButton } from '../../../ui/button';
import { toast } from '../../../ui/overlays/toast';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { addPhotos, placesLeft, type PhotoPick } from './intake';

/** The ways to give an item photos. Call `take` and `choose` from a click. */
export function useAddPhotos(item: ReportItem) {
  const { agreement, report } = useFilling();
  const { replica } = useSession();
  const send = useSend();
  const add = (files: File[], more?: Pick<PhotoPick, 'side' | 'takenAt'>) =>
    addPhotos({ replica, send, agreement, report, item, files, ...more });

  /** Asked first, since a phone keeps no copy of what its camera hands to a page. */
  function hasPlace() {
    const { count, limit } = placesLeft(report, item.id);
    if (count <= 0) toast({ title: limit, tone: 'warning' });
    return count > 0;
  }

  return {
    add,
    take: () =>
      hasPlace() && chooseFiles({ camera: 'environment' }, (files) => add(files, { takenAt: Date.now() })),
    choose: (side?: ReportPhoto['side']) =>
      hasPlace() && chooseFiles({ multiple: true }, (files) => add(files, { side })),
  };
}

export function CameraButton({ item }: { item: ReportItem }) {
  const { take } = useAddPhotos(item);
  return (
    <IconButton
      icon={Camera}
      label={t('Take Photo')}
      variant="secondary"
      className="bg-brand-soft! text-brand! not-pointer-coarse:hidden"
      onClick={take}
    />
  );
}

export function ChoosePhotosButton({ item }: { item: ReportItem }) {
  const { choose } = useAddPhotos(item);
  return <IconButton icon={ImagePlus} label={t('Add Photos')} onClick={() => choose()} />;
}
