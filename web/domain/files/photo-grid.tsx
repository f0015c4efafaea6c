import { Suspense, useState, type ReactNode } from 'react';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { t } from '../../words/t';
import { UploadRefusals } from './file-problems';
import { PhotoCaption } from './photo-caption';
import { PhotoTile } from './photo-tile';
import { useFiles, type FileRef, type ShownFile } from './use-files';

const Lightbox = lazyNamed(() => import('./lightbox'), 'Lightbox');

interface PhotoButtonsProps {
  photos: ShownFile[];
  label: string;
  tileClassName?: string;
  /** As for `PhotoTile`. */
  lazy?: boolean;
  /** A control to lay over each photo, or words to put under it. */
  overlay?: (photo: ShownFile, index: number) => ReactNode;
}

/** The items of a list of thumbnails, each of which opens the lightbox. */
export function PhotoButtons({
  photos,
  label,
  tileClassName = 'aspect-square',
  lazy,
  overlay,
}: PhotoButtonsProps) {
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
              lazy={lazy}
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

const captionedClasses = 'grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] gap-x-2 gap-y-3';

const caption = (photo: ShownFile) => <PhotoCaption photo={photo} className="mt-1" />;

interface PhotoGridProps {
  photos: FileRef[];
  label: string;
  /** For a report, which can have hundreds: each has its caption under it, and is read when it comes near. */
  captioned?: boolean;
}

/** Thumbnails that open a lightbox. A photo that the server refused shows only on the device that sent it. */
export function PhotoGrid({ photos, label, captioned }: PhotoGridProps) {
  const shown = useFiles(photos).filter(({ status, upload }) => status !== 'failed' || upload);
  if (!shown.length) return null;
  return (
    <div>
      <ul aria-label={label} className={captioned ? captionedClasses : photoGridClasses}>
        <PhotoButtons
          photos={shown}
          label={label}
          {...(captioned && { lazy: true, tileClassName: 'aspect-4/3', overlay: caption })}
        />
      </ul>
      <UploadRefusals files={shown} />
    </div>
  );
}
