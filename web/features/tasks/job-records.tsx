import { ReceiptText } from 'lucide-react';
import type { TaskRows } from '../../data/task-rows';
import { ButtonLink } from '../../ui/button';

export const JobRecords = ({ rows }: { rows: TaskRows }) =>
  rows.agreement && (
    <ButtonLink variant="secondary" size="sm" icon={ReceiptText} to={`/task/${rows.task.id}/receipt`}>
      Receipt
    </ButtonLink>
  );
