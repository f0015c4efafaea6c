import { clsx } from 'clsx';
import { Camera, ImagePlus, type LucideIcon } from 'lucide-react';
import { useRef, type RefObject } from 'react';
import type { Attachment } from '../../../shared/domain/files/file';
import { chooseFiles } from '../../ui/browser/choose-files';
import { useDroppedFiles } from '../../ui/browser/use-dropped-files';
import { t } from '../../words/t';
import { PreparingTiles, RemoveFileButton } from './attaching-tiles';
import { AttachProblems, UploadRefusals } from './file-problems';
import { PhotoButtons, photoGridClasses } from './photo-grid';
import type { Attaching } from './use-attaching';
import { useFiles } from './use-files';

interface AddTileProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  className?: string;
}

function AddTile({ icon: Icon, label, onClick, className }: AddTileProps) {
  return (
    <li className={className}>
      <button
        type="button"
        onClick={onClick}
        className="flex aspect-square w-full flex-col items-center justify-center gap-1 rounded-control border border-dashed border-line-strong text-xs font-semibold text-brand transition hover:bg-brand-soft"
      >
        <Icon aria-hidden className="size-6" />
        {label}
      </button>
    </li>
  );
}

interface PhotoGalleryProps {
  attaching: Attaching;
  label: string;
  emptyText: string;
  /** The photos as they are saved, which say whether each has reached the server. */
  saved?: Attachment[];
  /** Where files can be dropped or pasted, if not anywhere on the page. */
  zone?: RefObject<HTMLElement | null>;
}

export function PhotoGallery({ attaching, label, emptyText, saved = [], zone }: PhotoGalleryProps) {
  const { ids, max, add, preparing } = attaching;
  const photos = useFiles(ids.map((id) => saved.find((photo) => photo.id === id) ?? { id }));
  const dragging = useDroppedFiles(add, zone);
  // It takes the focus from a button that is about to go.
  const counter = useRef<HTMLParagraphElement>(null);

  function remove(id: string) {
    counter.current?.focus({ preventScroll: true });
    attaching.remove(id);
  }

  return (
    <div
      className={clsx(
        'rounded-control',
        dragging && 'outline-2 outline-offset-6 outline-brand outline-dashed',
      )}
    >
      <ul aria-label={label} className={photoGridClasses}>
        <PhotoButtons
          {...{ photos, label }}
          overlay={({ id }, index) => (
            <RemoveFileButton
              label={t('Remove image {number}', { number: index + 1 })}
              onClick={() => remove(id)}
            />
          )}
        />
        <PreparingTiles attaching={attaching} className="aspect-square" />
        {ids.length + preparing < max && (
          <>
            <AddTile
              icon={ImagePlus}
              label={t('Add Image')}
              onClick={() => chooseFiles({ multiple: true }, add)}
            />
            <AddTile
              icon={Camera}
              label={t('Take Photo')}
              className="not-pointer-coarse:hidden"
              onClick={() => chooseFiles({ camera: 'environment' }, add)}
            />
          </>
        )}
      </ul>
      <AttachProblems problems={attaching.problems} />
      <UploadRefusals files={photos} />
      <div className="mt-1.5 flex items-baseline gap-3 text-muted">
        <p className="flex-1 text-sm">
          {!ids.length && emptyText}{' '}
          {ids.length < max && (
            <span className="pointer-coarse:hidden">{t('You can also drop or paste photos here.')}</span>
          )}
        </p>
        <p
          ref={counter}
          tabIndex={-1}
          aria-live="polite"
          className="text-xs whitespace-nowrap tabular-nums outline-none"
        >
          {preparing
            ? t('Updating images...')
            : t('{count} / {max, plural, other {# images}}', { count: ids.length, max })}
        </p>
      </div>
    </div>
  );
}
