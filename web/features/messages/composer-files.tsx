import { PreparingTiles, RemoveFileButton } from '../../domain/files/attaching-tiles';
import { AttachProblems } from '../../domain/files/file-problems';
import { FileTile } from '../../domain/files/file-tile';
import type { Attaching } from '../../domain/files/use-attaching';
import { refsTo, useFiles } from '../../domain/files/use-files';
import { t } from '../../words/t';

export function ComposerFiles({
  attaching,
  onRemove,
}: {
  attaching: Attaching;
  onRemove: (id: string) => void;
}) {
  const files = useFiles(refsTo(attaching.ids));
  return (
    <>
      {files.length + attaching.preparing > 0 && (
        <ul aria-label={t('Attachments')} className="flex gap-2 overflow-x-auto pe-1 pt-1 pb-2">
          {files.map((file) => (
            <li key={file.id} className="relative shrink-0">
              <FileTile file={file} />
              <RemoveFileButton
                label={file.name ? t('Remove {name}', { name: file.name }) : t('Remove file')}
                onClick={() => onRemove(file.id)}
              />
            </li>
          ))}
          <PreparingTiles attaching={attaching} className="size-20 shrink-0" />
        </ul>
      )}
      <AttachProblems problems={attaching.problems} />
    </>
  );
}
