import { Suspense, useState, type ReactNode } from 'react';
import type { Attachment } from '../../../shared/domain/files/file';
import { lazyNamed } from '../../ui/lazy-named';
import { t } from '../../words/t';
import { UploadRefusals } from './file-problems';
import { PhotoTile } from './photo-tile';
import { useFiles, type ShownFile } from './use-files';

const Lightbox = lazyNamed(() => import('./lightbox'), 'Lightbox');

interface PhotoButtonsProps {
  photos: ShownFile[];
  label: string;
  tileClassName?: string;
  /** A control to lay over each photo. */
  overlay?: (photo: ShownFile, index: number) => ReactNode;
}

/** The items of a list of thumbnails, each of which opens the lightbox. */
export function PhotoButtons({ photos, label, tileClassName = 'aspect-square', overlay }: PhotoButtonsProps) {
  const [openId, setOpenId] = useState<string>();
  return (
    <>
      {photos.map((photo, index) => (
        <li key={photo.id} className="relative">
          <button
            type="button"
            aria-haspopup="dialog"
            onClick={() => setOpenId(photo.id)}
            className="block w-full cursor-zoom-in rounded-control transition hover:brightness-95"
          >
            <PhotoTile
              file={photo}
              alt={t('Photo {number} of {total}', { number: index + 1, total: photos.length })}
              className={`rounded-control ${tileClassName}`}
            />
          </button>
          {overlay?.(photo, index)}
        </li>
      ))}
      {openId && (
        <Suspense>
          <Lightbox {...{ photos, label }} shownId={openId} onShow={setOpenId} />
        </Suspense>
      )}
    </>
  );
}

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
