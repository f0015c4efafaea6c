import { originalPrice } from '../../../shared/jobs/receipt';
import type { Agreement } from '../../../shared/tasks/agreement';
import { formatDay } from '../../../shared/tasks/deadline';
import type { Task } from '../../../shared/tasks/task';
import { AgreedChanges } from '../../parts/agreed-changes';
import { TotalRows } from '../../parts/price-rows';
import { TaskTerms } from '../../parts/task-terms';
import { paymentLines, TermLines } from '../../parts/term-lines';
import { DescriptionList } from '../../ui/description-list';
import { Disclosure } from '../../ui/disclosure';
import { SectionCard } from '../../ui/section-card';

export function PackTerms({ task, agreement }: { task: Task; agreement: Agreement }) {
  const { offer } = agreement;
  const agreed = { ...task, ...agreement.task };
  return (
    <SectionCard title="Terms">
      <TaskTerms task={{ ...agreed, checklist: [] }} />
      <TermLines lines={{ Deadline: agreed.dueDay ? formatDay(agreed.dueDay) : agreed.dueDate }} />
      <AgreedChanges agreement={agreement} />
      <DescriptionList>
        <TotalRows offer={offer} bid={originalPrice(agreement)} />
      </DescriptionList>
      <Disclosure title="Your offer" className="-mb-2 border-t pt-1">
        <TermLines
          lines={{ Message: offer.message, 'Estimated time': offer.estimatedTime, ...paymentLines(offer) }}
        />
      </Disclosure>
    </SectionCard>
  );
}
