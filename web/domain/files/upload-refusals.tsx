import type { ShownFile } from './use-files';

/** Why the server refused any of these files, for the person who attached them. */
export function UploadRefusals({ files }: { files: ShownFile[] }) {
  return files.map(
    ({ upload }) =>
      upload?.reason && (
        <p key={upload.id} className="mt-1.5 text-sm font-medium text-danger">
          <bdi>{upload.name}</bdi> was not uploaded. {upload.reason}
        </p>
      ),
  );
}
