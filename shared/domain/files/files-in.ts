import { idsOf, partsOf } from '../../kernel/fields';
import type { Viewed } from '../../kernel/names';
import type { Attachment } from './file';

/** Told by their shape, so that no collection has to list its files, and none can forget one. */
export const isAttachment = (value: unknown): value is Attachment =>
  typeof value === 'object' && value !== null && 'width' in value && 'bytes' in value && 'status' in value;

/** The ids of the files that a view shows. Whoever may see the view may fetch them. */
export const filesIn = ({ view }: Viewed): string[] => [
  ...('pictureId' in view && view.pictureId ? [view.pictureId] : []),
  ...idsOf(partsOf(view, isAttachment)),
];
