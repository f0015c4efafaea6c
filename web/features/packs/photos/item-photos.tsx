import { LoaderCircle, Text } from 'lucide-react';
import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import { AttachProblems, UploadRefusals } from '../../../domain/files/file-problems';
import { PhotoTile } from '../../../domain/files/photo-tile';
import { useFiles } from '../../../domain/files/use-files';
import { useStore } from '../../../ui/browser/store';
import { FieldError } from '../../../ui/fields/field';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { intakes, NO_INTAKE } from './intake';
import { PhotoDialog } from './photo-dialog';

const tagClasses = 'absolute start-1 top-1 rounded-md bg-raised px-1 text-xs font-semibold shadow-card';

function Tiles({ item }: { item: ReportItem }) {
  const { openDialog } = useFilling();
  const files = useFiles(item.photos);
  const total = item.photos.length;
  return (
    <>
      <ul
        aria-label={t('Photos: {item}', { item: said(item.label) })}
        className="grid grid-cols-4 gap-1.5 sm:grid-cols-7"
      >
        {item.photos.map(({ id, side, caption }, index) => {
          const file = files.find((one) => one.id === id);
          return (
            <li key={id} className="aspect-square">
              {file && (
                <button
                  type="button"
                  aria-haspopup="dialog"
                  title={caption || undefined}
                  onClick={() =>
                    openDialog((control) => <PhotoDialog {...control} itemId={item.id} photoId={id} />)
                  }
                  className="relative block w-full rounded-control transition hover:brightness-95"
                >
                  <PhotoTile
                    lazy
                    file={file}
                    alt={t('Photo {number} of {total}', { number: index + 1, total })}
                    className="aspect-square rounded-control"
                  />
                  {side && <span className={tagClasses}>{side === 'before' ? t('Before') : t('After')}</span>}
                  {caption && (
                    <Text aria-hidden className="absolute end-1 bottom-1 size-6 rounded-full bg-raised p-1" />
                  )}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <UploadRefusals files={files} />
    </>
  );
}

/** An item's thumbnails, and what became of its last pick. */
export function ItemPhotos({ item }: { item: ReportItem }) {
  const { preparing, problems, overLimit } = useStore(intakes)[item.entryId] ?? NO_INTAKE;
  return (
    <div className="empty:hidden">
      {item.photos.length > 0 && <Tiles item={item} />}
      {preparing > 0 && (
        <p role="status" className="mt-1.5 flex items-center gap-2 text-sm text-muted">
          <LoaderCircle aria-hidden className="size-4 animate-spin" />
          {t('{count, plural, one {Adding # photo…} other {Adding # photos…}}', { count: preparing })}
        </p>
      )}
      <AttachProblems problems={problems} />
      <FieldError id={item.entryId} error={overLimit} />
    </div>
  );
}
