import { Printer, ReceiptText } from 'lucide-react';
import { useParams, useSearchParams } from 'react-router-dom';
import { latestAgreement } from '../../../shared/domain/hires/agreement';
import { receiptOf } from '../../../shared/domain/hires/receipt';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { readEntries } from '../../domain/payments/use-job-money';
import { usePropertyOf } from '../../domain/properties/use-properties';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useFirstSync, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { ReceiptSheet } from './receipt-sheet';

export function ReceiptPage() {
  const { id = '' } = useParams();
  const { userId } = useSession();
  const firstSync = useFirstSync();
  const held = useQuery(
    (replica) => replica.rows('agreements').where('view.taskId').equals(id).toArray(),
    [id],
  );
  const entries = useQuery((replica) => readEntries(replica, [id]), [id]);
  const property = usePropertyOf(id);
  const named = useSearchParams()[0].get('agreement');
  const agreement = held && latestAgreement(views(held).filter((one) => !named || one.id === named));

  return (
    <Page
      title={t('Receipt')}
      width="medium"
      back={{ to: taskPath(id), label: t('Back to the Task') }}
      actions={
        agreement && (
          <Button variant="secondary" icon={Printer} className="print:hidden" onClick={() => window.print()}>
            {t('Print')}
          </Button>
        )
      }
    >
      {agreement && entries ? (
        <ReceiptSheet
          receipt={receiptOf(agreement, views(entries), userId, property?.name)}
          unsent={held.some((row) => row.id === agreement.id && row.waiting !== undefined)}
        />
      ) : !held || !entries || firstSync ? (
        <SkeletonList count={1} />
      ) : (
        <EmptyState
          icon={ReceiptText}
          title={t('No receipt for this task')}
          text={t('Once somebody is hired, the task creator and the doer each have one.')}
        />
      )}
    </Page>
  );
}
