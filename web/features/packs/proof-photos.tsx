import { useRef } from 'react';
import type { ListChange } from '../../../shared/domain/edits/list-change';
import { idsOf, type Attachment } from '../../../shared/domain/files/file';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { PhotoGallery } from '../../domain/files/photo-gallery';
import { useAttaching } from '../../domain/files/use-attaching';

interface ProofPhotosProps {
  when: 'Before' | 'After';
  /** The checklist item. */
  of: string;
  saved: Attachment[];
  onChange: (change: ListChange) => unknown;
}

export function ProofPhotos({ when, of, saved, onChange }: ProofPhotosProps) {
  const zone = useRef<HTMLDivElement>(null);
  const attaching = useAttaching({
    ids: idsOf(saved),
    onChange: (_, change) => onChange(change),
    // Two devices together can have added more.
    max: Math.max(FILE_LIMITS.perChecklistItem, saved.length),
    savesAtOnce: true,
  });
  return (
    <div ref={zone} role="group" aria-label={when}>
      <p className="mb-1.5 text-sm font-semibold">{when}</p>
      <PhotoGallery {...{ attaching, saved, zone }} label={`${when}: ${of}`} emptyText="" />
    </div>
  );
}
