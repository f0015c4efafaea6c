import { CircleAlert } from 'lucide-react';
import type { Attaching } from './use-attaching';
import type { ShownFile } from './use-files';

export function AttachProblems({ problems }: Pick<Attaching, 'problems'>) {
  if (!problems.length) return null;
  return (
    <div role="alert" className="my-2 grid gap-1.5 text-sm text-danger">
      {problems.slice(0, 5).map(({ name, problem }, index) => (
        <p key={index} className="flex gap-1.5">
          <CircleAlert aria-hidden className="mt-0.75 size-4" />
          <span>
            <bdi className="font-semibold">{name}</bdi> was not added. {problem}
          </span>
        </p>
      ))}
      {problems.length > 5 && <p className="ps-5.5">{problems.length - 5} more were not added.</p>}
    </div>
  );
}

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
