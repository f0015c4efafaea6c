import { Scale } from 'lucide-react';
import { type AgreementView } from '../../../shared/domain/hires/agreement';
import { Notice } from '../../ui/notice';
import { WrittenText } from '../../ui/written-text';
import { eventWords } from '../history/event-words';

/** The note on a job that an admin called off is on its agreement, as the reason. */
export function DisputeVerdict({ agreement: { dispute, status } }: { agreement: AgreementView }) {
  if (!dispute?.outcome || status !== (dispute.outcome === 'resumed' ? 'live' : 'completed')) return null;
  return (
    <Notice icon={Scale} title={eventWords(`dispute-${dispute.outcome}`)}>
      <WrittenText text={dispute.note} />
    </Notice>
  );
}
