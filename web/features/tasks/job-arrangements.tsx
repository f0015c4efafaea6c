import { latestAgreement } from '../../../shared/tasks/agreement';
import type { TaskRows } from '../../data/task-rows';
import { ChangeOrders } from '../../parts/change-orders';
import { mayArrange } from '../../parts/job-parties';
import { Card } from '../../ui/card';

export function JobArrangements({ rows }: { rows: TaskRows }) {
  const agreement = latestAgreement(rows.agreements);
  if (!agreement) return null;
  return (
    // Hidden rather than removed, which would take an open dialog away from under the user.
    <Card
      as="section"
      aria-label="Arrangements"
      hidden={!mayArrange(agreement)}
      className="flex flex-wrap gap-2 max-sm:[&>button]:grow"
    >
      <ChangeOrders agreement={agreement} />
    </Card>
  );
}
