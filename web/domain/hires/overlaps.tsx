import { overlapping } from '../../../shared/domain/hires/agenda';
import type { Span } from '../../../shared/domain/hires/job';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useNow } from '../../session/session';
import { Notice } from '../../ui/notice';
import { rich } from '../../words/rich';
import { slotLabel } from '../time/date-labels';

/** Warns of the user's other appointments at this time. It forbids nothing: a creator can have two doers in at once. */
export function Overlaps({ agreementId, span }: { agreementId: string; span: Span }) {
  const now = useNow();
  const jobs = views(useQuery((replica) => replica.rows('agreements').toArray(), []) ?? []);
  const others = jobs.filter(({ id }) => id !== agreementId);
  return overlapping(others, span).map(({ agreement, slot }) => (
    <Notice key={agreement.id} tone="warning">
      {rich('It overlaps {task}: {slot}.', {
        task: <bdi>{agreement.task.title}</bdi>,
        slot: slotLabel(slot, now),
      })}
    </Notice>
  ));
}
