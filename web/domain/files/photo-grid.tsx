import type { Attachment } from '../../../shared/domain/files/file';
import { PhotoButtons } from './photo-buttons';
import { UploadRefusals } from './upload-refusals';
import { useFiles } from './use-files';

export const photoGridClasses = 'grid grid-cols-3 gap-2 sm:grid-cols-5';

/** Thumbnails that open a lightbox. A photo that the server refused shows only on the device that sent it. */
export function PhotoGrid({ photos, label }: { photos: Attachment[]; label: string }) {
  const shown = useFiles(photos).filter(({ status, upload }) => status !== 'failed' || upload);
  if (!shown.length) return null;
  return (
    <div>
      <ul aria-label={label} className={photoGridClasses}>
        <PhotoButtons photos={shown} label={label} />
      </ul>
      <UploadRefusals files={shown} />
    </div>
  );
}
