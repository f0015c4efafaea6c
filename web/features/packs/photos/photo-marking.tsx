import { Circle, ImageOff, MoveUpRight, Undo2 } from 'lucide-react';
import { useState } from 'react';
import type { Size } from '../../../../shared/domain/files/image-size';
import type { Mark } from '../../../../shared/domain/files/marks';
import { REPORT_LIMITS } from '../../../../shared/domain/work-reports/limits';
import type { ReportPhoto } from '../../../../shared/domain/work-reports/report-item';
import { lackLabel } from '../../../domain/files/file-words';
import { MarksOverlay } from '../../../domain/files/marks-overlay';
import { useFiles } from '../../../domain/files/use-files';
import { useImage } from '../../../domain/files/use-image';
import { Button } from '../../../ui/button';
import { toast } from '../../../ui/overlays/toast';
import { t } from '../../../words/t';
import { useFilling } from '../filling/filling';
import { ToggleRow } from '../filling/toggle-row';
import { MarkingSurface } from './marking-surface';

/** Each mark is saved as it is drawn. After the job's end that is for good, so they wait for `save`. */
function useMarks({ marks }: ReportPhoto, onSave: (marks: Mark[]) => Promise<boolean>) {
  const { ended } = useFilling();
  const [unsaved, setUnsaved] = useState<Mark[]>([]);
  const all = [...marks, ...unsaved];

  async function save(some: Mark[]) {
    if ((await onSave([...marks, ...some])) || !ended)
      setUnsaved((held) => held.filter((mark) => !some.includes(mark)));
  }

  function add(mark: Mark) {
    if (all.length >= REPORT_LIMITS.marks)
      return toast({
        title: t('A photo can have {max} marks.', { max: REPORT_LIMITS.marks }),
        tone: 'warning',
      });
    setUnsaved([...unsaved, mark]);
    if (!ended) void save([mark]);
  }

  return {
    all,
    add,
    canUndo: (ended ? unsaved : marks).length > 0,
    undo: () => (ended ? setUnsaved(unsaved.slice(0, -1)) : void onSave(marks.slice(0, -1))),
    save: ended && unsaved.length > 0 && (() => void save(unsaved)),
  };
}

interface PhotoMarkingProps {
  photo: ReportPhoto;
  alt: string;
  /** Resolves to whether they were queued. */
  onSave: (marks: Mark[]) => Promise<boolean>;
}

/** A photo at full size, with the tools to mark it. The image itself is never altered. */
export function PhotoMarking({ photo, alt, onSave }: PhotoMarkingProps) {
  const [file] = useFiles([photo]);
  const full = useImage(photo.id, 'full', file?.status === 'ready');
  const thumbnail = useImage(photo.id, 'thumbnail', file?.status === 'ready');
  const [size, setSize] = useState<Size>();
  const [shape, setShape] = useState<Mark['shape'] | null>(null);
  const marks = useMarks(photo, onSave);
  const url = full.url ?? (full.lack === 'loading' ? undefined : thumbnail.url);
  const lack = file && lackLabel(file, full);

  return (
    <div className="flex flex-col gap-2">
      <div className="-mx-5 flex h-[46dvh] min-h-48 items-center justify-center bg-sunken select-none sm:-mx-6">
        {url && (
          <div className="relative">
            <img
              src={url}
              alt={alt}
              draggable={false}
              onLoad={({ currentTarget: { naturalWidth: width, naturalHeight: height } }) =>
                setSize(full.url ? { width, height } : undefined)
              }
              className="max-h-[max(46dvh,12rem)]"
            />
            {size && <MarksOverlay marks={marks.all} {...size} />}
            {size && shape && <MarkingSurface {...{ shape, size }} onMark={marks.add} />}
          </div>
        )}
        {!url && lack && <ImageOff aria-hidden className="size-8 text-muted" />}
      </div>
      {lack ? (
        <p className="min-h-11 text-sm text-muted">
          {lack} · {t('It can be marked once it is here at full size.')}
        </p>
      ) : (
        <div className="flex gap-1.5">
          <ToggleRow<Mark['shape']>
            label={t('Mark with')}
            options={[
              { value: 'circle', label: t('mark::Circle'), icon: Circle },
              { value: 'arrow', label: t('mark::Arrow'), icon: MoveUpRight },
            ]}
            value={shape}
            onChange={setShape}
            className="flex-1"
          />
          <Button variant="ghost" size="sm" icon={Undo2} disabled={!marks.canUndo} onClick={marks.undo}>
            {t('Undo')}
          </Button>
        </div>
      )}
      {shape && (
        <p className="text-sm text-muted">
          {t('Drag on the photo, or tap the spot.')}{' '}
          <span className="pointer-coarse:hidden">
            {t('Or move the mark with the arrow keys, size it with + and -, and press Enter.')}
          </span>
        </p>
      )}
      <p role="status" className="sr-only">
        {t('{count, plural, one {# mark} other {# marks}}', { count: marks.all.length })}
      </p>
      {marks.save && <Button onClick={marks.save}>{t('Add Marks to Report')}</Button>}
    </div>
  );
}
