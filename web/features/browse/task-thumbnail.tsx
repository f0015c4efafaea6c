import { isReady, type Attachment } from '../../../shared/domain/files/file';
import { PhotoTile } from '../../domain/files/photo-tile';

export function TaskThumbnail({ images }: { images: Attachment[] }) {
  const photos = images.filter(({ status }) => status !== 'failed');
  const first = photos.find(isReady) ?? photos[0];
  if (!first) return null;
  return (
    // The card's link lies underneath.
    <span className="pointer-events-none relative shrink-0">
      <PhotoTile
        file={{ ...first, upload: undefined }}
        alt={`Photo 1 of ${photos.length}`}
        className="size-18 rounded-control sm:h-20 sm:w-28"
      />
      {photos.length > 1 && (
        <span
          aria-hidden
          className="absolute end-1 bottom-1 rounded-full bg-raised px-1.5 text-xs font-semibold"
        >
          +{photos.length - 1}
        </span>
      )}
    </span>
  );
}
