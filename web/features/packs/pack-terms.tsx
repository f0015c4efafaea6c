import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { originalPrice } from '../../../shared/domain/hires/receipt';
import type { Task } from '../../../shared/domain/tasks/task';
import { TotalRows } from '../../domain/bids/offer-details';
import { AgreedChanges } from '../../domain/hires/agreed-terms';
import { ChangeOrders } from '../../domain/hires/change-orders';
import { TaskTerms } from '../../domain/tasks/task-terms';
import { deadlineOf, paymentLines, TermLines } from '../../domain/tasks/term-lines';
import { DescriptionList } from '../../ui/description-list';
import { Disclosure } from '../../ui/disclosure';
import { TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';
import { termName } from '../../words/terms';

export function PackTerms({ task, agreement }: { task: Task; agreement: AgreementView }) {
  const { offer } = agreement;
  const agreed = { ...task, ...agreement.task };
  return (
    <TitledSection title={t('Terms')}>
      <TaskTerms task={{ ...agreed, checklist: [] }} />
      <TermLines lines={{ [t('Deadline')]: deadlineOf(agreed) }} />
      <AgreedChanges agreement={agreement} />
      <DescriptionList>
        <TotalRows offer={offer} bid={originalPrice(agreement)} />
      </DescriptionList>
      <ChangeOrders agreement={agreement} />
      <Disclosure title={t('Your offer')} className="-mb-2 border-t pt-1">
        <TermLines
          lines={{
            [t('noun::Message')]: offer.message,
            [t('Estimated time')]: termName('estimatedTime', offer.estimatedTime),
            ...paymentLines(offer),
          }}
        />
      </Disclosure>
    </TitledSection>
  );
}
