import { Dialog, DialogPanel, DialogTitle } from '@headlessui/react';
import { clsx } from 'clsx';
import { ChevronLeft, ChevronRight, Eye, EyeOff, ImageOff, X, type LucideIcon } from 'lucide-react';
import { useState, type KeyboardEvent } from 'react';
import { isTall, type Size } from '../../../shared/domain/files/image-size';
import type { Mark } from '../../../shared/domain/files/marks';
import { useSwipe } from '../../ui/browser/use-swipe';
import { Button, IconButton } from '../../ui/button';
import { Skeleton } from '../../ui/loading/skeleton';
import { t } from '../../words/t';
import { lackLabel, uploadLabel } from './file-words';
import { MarksOverlay } from './marks-overlay';
import { PhotoCaption } from './photo-caption';
import type { ShownFile } from './use-files';
import { naturalSize, useImage } from './use-image';

function FullPhoto({ photo, alt, marks }: { photo: ShownFile; alt: string; marks: Mark[] }) {
  const uploaded = photo.status === 'ready';
  const full = useImage(photo.id, 'full', uploaded);
  const thumbnail = useImage(photo.id, 'thumbnail', uploaded);
  const [measured, setMeasured] = useState<Size>();
  const url = full.url ?? thumbnail.url;
  const { width = 0, height = 0 } = photo.width ? photo : (measured ?? photo);
  const tall = Boolean(full.url && measured && isTall(measured));
  const lack = lackLabel(photo, full);
  if (!url && !lack) return <Skeleton className="size-full" />;
  if (!url) {
    return (
      <p className="flex h-full flex-col items-center justify-center gap-2 text-muted">
        <ImageOff aria-hidden className="size-8" />
        {lack}
      </p>
    );
  }
  return (
    <>
      {/* Fitted to the screen, a tall screenshot would be a thin strip. */}
      <div
        tabIndex={tall ? 0 : undefined}
        className={clsx(
          'size-full -outline-offset-2',
          tall && 'touch-pan-y touch-pinch-zoom overflow-y-auto',
        )}
      >
        <div className={clsx('relative', tall ? 'mx-auto w-fit max-w-[min(100%,48rem)]' : 'size-full')}>
          <img
            src={url}
            alt={alt}
            draggable={false}
            onLoad={({ currentTarget }) => setMeasured(naturalSize(currentTarget))}
            className={tall ? undefined : 'size-full object-contain'}
          />
          {marks.length > 0 && width > 0 && (
            <MarksOverlay {...{ marks, width, height }} thumbnail={full.url ? undefined : 'contain'} />
          )}
        </div>
      </div>
      {full.lack === 'unreachable' && (
        <p className="absolute inset-x-0 bottom-2 mx-auto w-fit rounded-full bg-raised px-3 py-1 text-sm">
          {t('The full size needs a connection.')}
        </p>
      )}
    </>
  );
}

interface LightboxProps {
  photos: ShownFile[];
  label: string;
  shownId: string;
  /** With no id, it asks to be closed. */
  onShow: (id?: string) => void;
}

export function Lightbox({ photos, label, shownId, onShow }: LightboxProps) {
  const index = photos.findIndex(({ id }) => id === shownId);
  const photo = photos[index];
  const goTo = (to: number) => onShow(photos.at(to % photos.length)?.id);
  const { offset, handlers } = useSwipe((step) => goTo(index + step));
  const [original, setOriginal] = useState(false);
  if (!photo) return null;
  const { marks = [] } = photo;
  const position = t('Photo {number} of {total}', { number: index + 1, total: photos.length });

  const stepButton = (icon: LucideIcon, label: string, step: number) =>
    photos.length > 1 && (
      <IconButton {...{ icon, label }} variant="secondary" onClick={() => goTo(index + step)} />
    );

  function onKeyDown(event: KeyboardEvent) {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(to);
  }

  return (
    <Dialog open onClose={() => onShow()} onKeyDown={onKeyDown} className="fixed inset-0 z-50 outline-none">
      <DialogPanel className="flex h-full flex-col bg-sunken pt-[env(safe-area-inset-top)] pb-[env(safe-area-inset-bottom)]">
        <div className="flex items-center gap-2 py-2 ps-4 pe-2">
          <DialogTitle dir="auto" className="flex-1 truncate font-semibold">
            {label}
          </DialogTitle>
          {marks.length > 0 && (
            <Button
              variant="ghost"
              size="sm"
              icon={original ? Eye : EyeOff}
              onClick={() => setOriginal(!original)}
            >
              {original ? t('Show Marks') : t('Hide Marks')}
            </Button>
          )}
          <IconButton icon={X} label={t('Close')} onClick={() => onShow()} />
        </div>
        <div {...handlers} className="min-h-0 flex-1 overflow-hidden select-none">
          <div style={{ translate: offset }} className="relative h-full">
            <FullPhoto key={photo.id} photo={photo} alt={position} marks={original ? [] : marks} />
          </div>
        </div>
        <PhotoCaption photo={photo} className="mx-auto max-w-2xl px-4 pt-3 text-center" />
        <div className="flex min-h-17 items-center justify-center gap-4 px-4 py-3">
          {stepButton(ChevronLeft, t('Previous photo'), -1)}
          <p className="min-w-28 text-center text-sm tabular-nums">
            <span role="status" className="font-semibold">
              {position}
            </span>
            <span className="block text-xs text-muted">{uploadLabel(photo.upload)}</span>
          </p>
          {stepButton(ChevronRight, t('Next photo'), 1)}
        </div>
      </DialogPanel>
    </Dialog>
  );
}
