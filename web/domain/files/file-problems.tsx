import { CircleAlert } from 'lucide-react';
import { rich } from '../../words/rich';
import { said } from '../../words/said';
import { t } from '../../words/t';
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
            {rich('{file} was not added.', { file: <bdi className="font-semibold">{name}</bdi> })}{' '}
            {said(problem)}
          </span>
        </p>
      ))}
      {problems.length > 5 && (
        <p className="ps-5.5">
          {t('{count, plural, other {# more were not added.}}', { count: problems.length - 5 })}
        </p>
      )}
    </div>
  );
}

/** Why the server refused any of these files, for the person who attached them. */
export function UploadRefusals({ files }: { files: ShownFile[] }) {
  return files.map(
    ({ upload }) =>
      upload?.reason && (
        <p key={upload.id} data-unfinished className="mt-1.5 text-sm font-medium text-danger">
          {rich('{file} was not uploaded.', { file: <bdi>{upload.name}</bdi> })} {said(upload.reason)}
        </p>
      ),
  );
}
