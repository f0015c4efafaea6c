import { FileTile } from '../../domain/files/file-tile';
import { percentSent, sizeLabel, uploadLabel } from '../../domain/files/file-words';
import { shownFile } from '../../domain/files/use-files';
import { removeUpload } from '../../files/remove-upload';
import { useDescriptors, workTitle } from '../../mutations/descriptor';
import { isRefusedUpload, type Upload } from '../../replica/file-tables';
import { retryUpload } from '../../replica/uploads';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { toast } from '../../ui/overlays/toast';
import { said } from '../../words/said';
import { t } from '../../words/t';

const notSaved = () => toast({ title: t('This device could not save the change'), tone: 'danger' });

function Refusal({ upload: { id, reason } }: { upload: Upload }) {
  const { replica } = useSession();
  return (
    <>
      <p className="text-sm font-medium text-danger">{said(reason)}</p>
      <div className="flex flex-wrap gap-2">
        <Button size="sm" variant="secondary" onClick={() => void retryUpload(replica, id).catch(notSaved)}>
          {t('Try Again')}
        </Button>
        <Button
          size="sm"
          variant="danger-ghost"
          onClick={() => void removeUpload(replica, id).catch(notSaved)}
        >
          {t('Remove')}
        </Button>
      </div>
    </>
  );
}

export function UploadCard({ upload }: { upload: Upload }) {
  const { id, name, work, bytes } = upload;
  const descriptors = useDescriptors();
  const refused = isRefusedUpload(upload);
  return (
    <Card as="article" aria-label={name} className="grid grid-cols-1 gap-3">
      <div className="flex items-center gap-3">
        <FileTile file={{ ...shownFile({ id }, upload), upload: undefined }} />
        <div className="min-w-0 flex-1 text-sm text-muted">
          <p dir="auto" className="w-fit max-w-full truncate text-base font-semibold text-ink">
            {name}
          </p>
          <p className="truncate">{work && workTitle(descriptors[work.name], work.about)}</p>
          <p className="tabular-nums">
            {sizeLabel(bytes)} · {uploadLabel(upload)}
          </p>
          {!refused && (
            <div
              role="progressbar"
              aria-label={t('Upload of {name}', { name })}
              aria-valuenow={percentSent(upload)}
              className="mt-1.5 h-1.5 overflow-hidden rounded-full bg-line"
            >
              <div
                style={{ width: `${percentSent(upload)}%` }}
                className="h-full bg-brand transition-[width]"
              />
            </div>
          )}
        </div>
      </div>
      {refused && <Refusal upload={upload} />}
    </Card>
  );
}
