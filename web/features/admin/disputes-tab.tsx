import { Scale } from 'lucide-react';
import type { AdminDispute } from '../../../shared/domain/admin/answers';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { DisputeCard } from './dispute-card';
import { EndDisputeDialog } from './end-dispute-dialog';
import { PagedList } from './paged-list';

export function DisputesTab() {
  const { shown, control, show } = useDialog<AdminDispute>();

  return (
    <>
      <PagedList<AdminDispute>
        name="disputes"
        empty={{
          icon: Scale,
          title: t('No open disputes'),
          text: t('Either party to a job can open one. Those that were ended are in the audit log.'),
        }}
      >
        {(disputes) =>
          disputes.map((dispute) => (
            <DisputeCard key={dispute.agreementId} dispute={dispute} onEnd={() => show(dispute)} />
          ))
        }
      </PagedList>
      {shown && <EndDisputeDialog key={shown.key} {...control} dispute={shown.subject} />}
    </>
  );
}
