import { FileText } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { lazyNamed } from '../../ui/loading/lazy-named';
import type { ButtonLook } from '../../ui/look/button-classes';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';

const ShareReportDialog = lazyNamed(() => import('./share-report-dialog'), 'ShareReportDialog');

/** Makes the job's report into a PDF on this device, for either party. */
export function ShareReportButton({ agreement, ...look }: ButtonLook & { agreement: AgreementView }) {
  return (
    <DialogButton label={t('Share PDF')} icon={FileText} {...look}>
      {(control) => <ShareReportDialog {...control} agreement={agreement} />}
    </DialogButton>
  );
}
