import { isReady } from '../../../shared/domain/files/attachment';
import { filePath, type Attachment } from '../../../shared/domain/files/file';

export const urlsOf = (attachments: Attachment[]) =>
  attachments.filter(isReady).map(({ id }) => filePath(id));

export function presentAttachment(file: Attachment) {
  return {
    ...file,
    url: filePath(file.id),
    thumbnailUrl: file.kind === 'image' ? filePath(file.id, 'thumbnail') : null,
  };
}
