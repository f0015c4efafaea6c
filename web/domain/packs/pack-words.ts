import type { PackGap } from '../../files/pack-gaps';
import type { AppGap } from '../../sync/app-cache';
import { counted } from '../../ui/counted';

export function gapWords(gap: PackGap | AppGap): string {
  switch (gap.kind) {
    case 'details':
      return 'Some of the job’s details are still to be saved.';
    case 'photos':
      return `${counted(gap.count, 'photo')} still to download.`;
    case 'pdfs':
      return `${counted(gap.count, 'PDF')} still to download.`;
    case 'messages':
      return `${counted(gap.count, 'earlier message')} still to download.`;
    case 'photos-not-uploaded':
      return `The task creator has yet to upload ${counted(gap.count, 'photo')}.`;
    case 'chat-not-uploaded':
      return `The sender has yet to upload ${counted(gap.count, 'file')} in the chat.`;
    case 'no-room':
      return 'This device has no room left. Free some storage space, then try again.';
    case 'gone':
      return 'The server could not find a file.';
    case 'app':
      return 'The app itself is not saved on this device yet.';
    case 'plain-http':
      return 'This site uses plain http, so the app needs a connection to open. Keep this tab open.';
    case 'no-worker':
      return 'This browser cannot save the app, so it needs a connection to open. Keep this tab open.';
  }
}
