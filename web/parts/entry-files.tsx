import { refsTo, useFiles } from '../data/use-files';
import { filesOf } from '../store/named-files';
import type { OutboxEntry } from '../store/replica';
import { FileTile } from './file-tile';

/** The files that are kept with refused work. */
export function EntryFiles({ entry }: { entry: OutboxEntry }) {
  const files = useFiles(refsTo(filesOf(entry)));
  if (!files.length) return null;
  return (
    <ul aria-label="Attachments" className="flex flex-wrap gap-2">
      {files.map((file) => (
        <li key={file.id}>
          <FileTile file={file} />
        </li>
      ))}
    </ul>
  );
}
