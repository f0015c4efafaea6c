import { clsx } from 'clsx';
import { CircleAlert, CloudUpload, Image as ImageIcon, ImageOff } from 'lucide-react';
import type { Upload } from '../../replica/file-tables';
import { lackLabel, percentSent, uploadLabel } from './file-words';
import type { ShownFile } from './use-files';
import { useImage } from './use-image';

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
}

export function PhotoTile({ file, alt, className }: PhotoTileProps) {
  const image = useImage(file.id, 'thumbnail', file.status === 'ready');
  const lack = lackLabel(file, image);
  const Icon = file.status === 'failed' || image.lack === 'gone' ? ImageOff : ImageIcon;
  return (
    <span className={clsx('@container relative block overflow-hidden border bg-sunken', className)}>
      {image.url ? (
        <img
          src={image.url}
          alt={alt}
          draggable={false}
          className="absolute inset-0 size-full object-cover"
        />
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
