import { clsx } from 'clsx';
import { CircleAlert, CloudUpload, Image as ImageIcon, ImageOff } from 'lucide-react';
import { useState } from 'react';
import type { Size } from '../../../shared/domain/files/image-size';
import type { Upload } from '../../replica/file-tables';
import { useComeNear } from '../../ui/browser/use-come-near';
import { t } from '../../words/t';
import { lackLabel, percentSent, uploadLabel } from './file-words';
import { markedThirds, MarksOverlay } from './marks-overlay';
import type { ShownFile } from './use-files';
import { naturalSize, useImage } from './use-image';

function UploadMark({ upload }: { upload: Upload }) {
  const label = uploadLabel(upload);
  if (!label) return null;
  const refused = upload.state === 'refused';
  const Icon = refused ? CircleAlert : CloudUpload;
  return (
    <span
      title={label}
      className={clsx(
        'absolute start-1 bottom-1 flex h-6 items-center gap-1 rounded-full px-1.5 text-xs font-semibold tabular-nums',
        refused ? 'bg-danger text-on-danger' : 'bg-warning-soft text-warning',
      )}
    >
      <Icon aria-hidden className="size-4" />
      {percentSent(upload) > 0 && <span aria-hidden>{percentSent(upload)}%</span>}
      <span className="sr-only">{label}</span>
    </span>
  );
}

interface PhotoTileProps {
  file: ShownFile;
  alt: string;
  /** Its size and shape. */
  className: string;
  /** For one of hundreds on a page: it is read, or fetched, only when scrolling brings it near. */
  lazy?: boolean;
}

function Thumbnail({
  file: { marks = [], width, height },
  url,
  alt,
}: {
  file: ShownFile;
  url: string;
  alt: string;
}) {
  // Until the server has measured a photo, its thumbnail gives its proportions.
  const [measured, setMeasured] = useState<Size>();
  const size = width && height ? { width, height } : measured;
  const marked = marks.length > 0;
  return (
    <>
      <img
        src={url}
        alt={marked ? t('{photo}, with marks', { photo: alt }) : alt}
        draggable={false}
        onLoad={size ? undefined : ({ currentTarget }) => setMeasured(naturalSize(currentTarget))}
        style={
          marked
            ? {
                objectPosition: markedThirds(marks)
                  .map((third) => `${third * 50}%`)
                  .join(' '),
              }
            : undefined
        }
        className="absolute inset-0 size-full object-cover"
      />
      {marked && size && <MarksOverlay marks={marks} {...size} thumbnail="cover" />}
    </>
  );
}

export function PhotoTile({ file, alt, className, lazy }: PhotoTileProps) {
  const [near, watch] = useComeNear();
  const waits = lazy && !near;
  const image = useImage(waits ? null : file.id, 'thumbnail', file.status === 'ready');
  const lack = lackLabel(file, image);
  const Icon = file.status === 'failed' || image.lack === 'gone' ? ImageOff : ImageIcon;
  return (
    <span
      ref={waits ? watch : undefined}
      className={clsx('@container relative block overflow-hidden border bg-sunken', className)}
    >
      {image.url ? (
        <Thumbnail file={file} url={image.url} alt={alt} />
      ) : (
        <span
          role="img"
          aria-label={lack ? `${alt}: ${lack}` : alt}
          className="absolute inset-0 flex flex-col items-center justify-center gap-1 p-1 text-center text-xs text-muted"
        >
          <Icon aria-hidden className={clsx('size-5', !lack && 'opacity-40')} />
          {!uploadLabel(file.upload) && <span className="@max-[5.25rem]:hidden">{lack}</span>}
        </span>
      )}
      {file.upload && <UploadMark upload={file.upload} />}
    </span>
  );
}
