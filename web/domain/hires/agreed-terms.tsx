import type { Agreement } from '../../../shared/domain/hires/agreement';
import { WrittenText } from '../../ui/written-text';
import { OfferDetails } from '../bids/offer-details';
import { ChecklistTerms } from '../tasks/task-terms';
import { deadlineOf, paymentLines, TermLines } from '../tasks/term-lines';

/** The task and the bid as they were at hiring, whatever has been edited since. */
export function AgreedTerms({ agreement: { task, offer } }: { agreement: Agreement }) {
  return (
    <div className="flex flex-col gap-3 text-sm">
      <h3 dir="auto" className="font-semibold">
        {task.title}
      </h3>
      <WrittenText text={task.description} />
      <ChecklistTerms items={task.checklist} />
      <TermLines
        lines={{
          Category: task.category,
          Location: task.location,
          Deadline: deadlineOf(task),
          Requirements: task.requirements,
          ...paymentLines(task),
        }}
      />
      <h3 className="border-t pt-3 font-semibold last:hidden">The offer</h3>
      <OfferDetails offer={offer} />
    </div>
  );
}
