import { clsx } from 'clsx';
import { Download, FileText, FileX, LoaderCircle, Paperclip } from 'lucide-react';
import { useState } from 'react';
import { UploadRefusals } from '../../domain/files/file-problems';
import { sizeLabel, uploadLabel } from '../../domain/files/file-words';
import { PhotoButtons } from '../../domain/files/photo-grid';
import { useFiles, type FileRef, type ShownFile } from '../../domain/files/use-files';
import { download } from '../../files/download';
import { readFile } from '../../files/file-cache';
import { browserFetch } from '../../http/http';
import type { Replica } from '../../replica/replica';
import { useSession } from '../../session/session';
import { saveFile } from '../../ui/browser/save-file';
import { toast } from '../../ui/overlays/toast';
import { t } from '../../words/t';

/** Resolves to why it could not, if so. */
async function saveToDisk(replica: Replica, { id, name }: ShownFile): Promise<string | null> {
  const bytes = (await readFile(replica, id, 'full')) ?? (await download(replica, browserFetch, id, 'full'));
  if (!bytes) return t('It is no longer available.');
  saveFile(name.replace(/(\.pdf)?$/i, '.pdf'), new Blob([bytes], { type: 'application/pdf' }));
  return null;
}

const frame =
  'flex min-h-14 w-full items-center gap-2.5 rounded-control border bg-raised px-3 py-1.5 text-start';

/** A PDF to download, or the place of a file that the server has not judged or has refused. */
function FileLink({ file }: { file: ShownFile }) {
  const { replica } = useSession();
  const [busy, setBusy] = useState(false);

  if (file.kind !== 'pdf') {
    const Icon = file.status === 'failed' ? FileX : Paperclip;
    return (
      <p className={`${frame} text-sm text-muted`}>
        <Icon aria-hidden className="size-5" />
        {file.status === 'failed' ? t('This file could not be uploaded') : t('A file is on its way')}
      </p>
    );
  }

  async function save() {
    setBusy(true);
    const problem = await saveToDisk(replica, file).catch(() =>
      t('It is not on this device, and the server cannot be reached.'),
    );
    setBusy(false);
    if (problem) toast({ title: t('Failed to download file'), description: problem, tone: 'danger' });
  }

  return (
    <button
      type="button"
      aria-disabled={busy || undefined}
      onClick={({ detail: clicks }) => !busy && clicks < 2 && void save()}
      className={`${frame} transition hover:border-line-strong`}
    >
      <FileText aria-hidden className="size-6 text-brand" />
      <span className="min-w-0 flex-1">
        <span className="sr-only">{t('verb::Download')} </span>
        <span dir="auto" className="block truncate text-sm font-semibold">
          {file.name}
        </span>
        <span className="block text-xs text-muted">
          {t('PDF')} · {uploadLabel(file.upload) ?? sizeLabel(file.bytes)}
        </span>
      </span>
      {busy ? (
        <LoaderCircle aria-hidden className="size-5 animate-spin text-muted" />
      ) : (
        <Download aria-hidden className="size-5 text-muted" />
      )}
    </button>
  );
}

export function MessageFiles({ files, label }: { files: FileRef[]; label: string }) {
  const shown = useFiles(files);
  const photos = shown.filter(({ kind }) => kind === 'image');
  const others = shown.filter(({ kind }) => kind !== 'image');
  const several = photos.length > 1;
  return (
    <div className="grid w-64 max-w-full grid-cols-1 gap-1">
      {photos.length > 0 && (
        <ul
          aria-label={label}
          className={clsx('grid gap-1', several && (photos.length % 2 ? 'grid-cols-3' : 'grid-cols-2'))}
        >
          <PhotoButtons {...{ photos, label }} tileClassName={several ? 'aspect-square' : 'aspect-4/3'} />
        </ul>
      )}
      {others.map((file) => (
        <FileLink key={file.id} file={file} />
      ))}
      <UploadRefusals files={shown} />
    </div>
  );
}
