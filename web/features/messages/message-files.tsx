import { clsx } from 'clsx';
import { UploadRefusals } from '../../domain/files/file-problems';
import { PhotoButtons } from '../../domain/files/photo-grid';
import { useFiles, type FileRef } from '../../domain/files/use-files';
import { FileLink } from './file-link';

export function MessageFiles({ files, label }: { files: FileRef[]; label: string }) {
  const shown = useFiles(files);
  const photos = shown.filter(({ kind }) => kind === 'image');
  const others = shown.filter(({ kind }) => kind !== 'image');
  const several = photos.length > 1;
  return (
    <div className="grid w-64 max-w-full grid-cols-1 gap-1">
      {photos.length > 0 && (
        <ul
          aria-label={label}
          className={clsx('grid gap-1', several && (photos.length % 2 ? 'grid-cols-3' : 'grid-cols-2'))}
        >
          <PhotoButtons {...{ photos, label }} tileClassName={several ? 'aspect-square' : 'aspect-4/3'} />
        </ul>
      )}
      {others.map((file) => (
        <FileLink key={file.id} file={file} />
      ))}
      <UploadRefusals files={shown} />
    </div>
  );
}
