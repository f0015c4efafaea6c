import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { streetOf } from '../../../shared/domain/hires/street';
import { reportDocument } from '../../../shared/words/pdf/report';
import type { Replica } from '../../replica/replica';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import type { PdfSubject } from '../pdf/make-pdf';
import { SharePdfDialog } from '../pdf/share-pdf-dialog';
import { readReport } from './read-report';

async function readSubject(replica: Replica, agreement: AgreementView): Promise<PdfSubject> {
  const { report } = await readReport(replica, agreement);
  const address = await replica.rows('addresses').get(agreement.taskId);
  const street = streetOf(agreement, address?.view, replica.owner.userId);
  return {
    photos: report.items.flatMap(({ photos }) => photos),
    describe: (edition) => reportDocument({ agreement, street, report }, edition),
  };
}

export function ShareReportDialog({ agreement, ...control }: DialogControl & { agreement: AgreementView }) {
  return (
    <SharePdfDialog
      {...control}
      title={t('Share the report')}
      read={(replica) => readSubject(replica, agreement)}
    />
  );
}
