import { filesOf } from '../../replica/named-files';
import type { OutboxEntry } from '../../replica/replica';
import { FileTile } from '../files/file-tile';
import { refsTo, useFiles } from '../files/use-files';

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
