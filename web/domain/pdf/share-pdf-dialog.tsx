import { Download, FileText, RotateCw, Share2 } from 'lucide-react';
import { useState } from 'react';
import { msg, type Message } from '../../../shared/values/words/message';
import { useSession } from '../../session/session';
import { saveFile } from '../../ui/browser/save-file';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { sizeLabel } from '../files/file-words';
import type { MadePdf } from './make-pdf';
import { usePdf, type ReadSubject } from './use-pdf';

const LACKS: [keyof MadePdf['lacks'], Message][] = [
  ['not-here', msg('{count, plural, one {# photo is} other {# photos are}} not on this device.')],
  [
    'small',
    msg('{count, plural, one {# photo is} other {# photos are}} on this device only in a small size.'),
  ],
  ['not-uploaded', msg('{count, plural, one {# photo has} other {# photos have}} not been uploaded yet.')],
  ['refused', msg('{count, plural, one {# photo} other {# photos}} could not be uploaded.')],
  ['unreadable', msg('{count, plural, one {# photo} other {# photos}} could not be read.')],
];

function Progress({ done, total }: { done: number; total: number }) {
  return (
    <div className="flex flex-col gap-2">
      <div
        role="progressbar"
        aria-label={t('Making the PDF…')}
        aria-valuenow={total ? Math.round((done / total) * 100) : undefined}
        className="h-2 overflow-hidden rounded-full bg-line"
      >
        <div style={{ width: `${total && (done / total) * 100}%` }} className="h-full bg-brand" />
      </div>
      <p className="min-h-5 text-sm text-muted tabular-nums">
        {total > 0 && t('Photo {number} of {total}', { number: done + 1, total })}
      </p>
    </div>
  );
}

function Made({ made: { file, pages, lacks }, onAgain }: { made: MadePdf; onAgain: () => void }) {
  const offline = useSession().connection === 'offline';
  const lacking = LACKS.filter(([reason]) => lacks[reason] > 0);
  const needsSignal = lacks['not-here'] + lacks.small > 0;
  return (
    <>
      <div className="flex items-center gap-3 rounded-2xl bg-sunken p-3.5">
        <FileText aria-hidden className="size-8 shrink-0 text-brand" />
        <div className="min-w-0">
          <p dir="auto" className="font-semibold wrap-anywhere">
            {file.name}
          </p>
          <p className="text-sm text-muted">
            {t('{count, plural, one {# page} other {# pages}}', { count: pages })} · {sizeLabel(file.size)}
          </p>
        </div>
      </div>
      {lacking.length > 0 && (
        <Notice
          tone="warning"
          title={t('Not every photo is in it in full')}
          actions={
            needsSignal &&
            !offline && (
              <Button variant="secondary" size="sm" icon={RotateCw} onClick={onAgain}>
                {t('Fetch Photos and Make It Again')}
              </Button>
            )
          }
        >
          {lacking.map(([reason, words]) => (
            <p key={reason}>{t(words, { count: lacks[reason] })}</p>
          ))}
          {needsSignal && offline && <p>{t('With a connection, it can be made again with them.')}</p>}
        </Notice>
      )}
    </>
  );
}

interface SharePdfDialogProps extends DialogControl {
  title: string;
  read: ReadSubject;
}

/** Makes a PDF as it opens. Sharing takes a tap of its own, since a browser allows it only just after one. */
export function SharePdfDialog({ title, read, ...control }: SharePdfDialogProps) {
  const { state, again } = usePdf(read, control.open);
  const [shareFailed, setShareFailed] = useState(false);
  const file = 'made' in state ? state.made.file : undefined;
  const canShare = file && !shareFailed && 'canShare' in navigator && navigator.canShare({ files: [file] });

  function save(made: File) {
    saveFile(made.name, made);
    control.onClose();
  }

  function share(made: File) {
    navigator.share({ files: [made] }).then(control.onClose, (error: unknown) => {
      // The user closed the sheet, or tapped again while it was open.
      const harmless =
        error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
      if (!harmless) setShareFailed(true);
    });
  }

  const footer = file ? (
    <>
      <Button
        key={`save ${canShare}`}
        autoFocus={!canShare}
        variant={canShare ? 'secondary' : 'primary'}
        icon={Download}
        onClick={() => save(file)}
      >
        {t('verb::Download')}
      </Button>
      {canShare && (
        <Button autoFocus icon={Share2} onClick={() => share(file)}>
          {t('verb::Share')}
        </Button>
      )}
    </>
  ) : 'failed' in state ? (
    <Button key="again" autoFocus icon={RotateCw} onClick={again}>
      {t('Try Again')}
    </Button>
  ) : (
    <Button key="cancel" autoFocus variant="secondary" onClick={control.onClose}>
      {t('Cancel')}
    </Button>
  );

  return (
    <Dialog {...control} title={title} size="sm" footer={footer}>
      <p role="status" className="-mb-2 text-muted empty:hidden">
        {file ? t('The PDF is ready.') : 'done' in state && t('Making the PDF…')}
      </p>
      {'done' in state && <Progress {...state} />}
      {'made' in state && <Made made={state.made} onAgain={again} />}
      {'failed' in state && (
        <Notice tone="danger" title={t('The PDF could not be made')}>
          {t('Nothing is lost. If it fails again, reload the app while you have a connection.')}
        </Notice>
      )}
      {shareFailed && (
        <Notice tone="danger" title={t('This browser could not share it')}>
          {t('Download it, and send it from your files.')}
        </Notice>
      )}
    </Dialog>
  );
}
