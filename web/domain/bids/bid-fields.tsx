import { ESTIMATED_TIMES } from '../../../shared/domain/bids/bid';
import { QUALIFICATIONS } from '../../../shared/domain/people/services';
import type { Task } from '../../../shared/domain/tasks/task';
import { LIMITS } from '../../../shared/values/input/limits';
import { depositPercentage } from '../../../shared/values/money/inputs';
import type { Form } from '../../forms/use-form';
import { useNow } from '../../session/session';
import { ChipGroup } from '../../ui/fields/chip-group';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { SelectField } from '../../ui/fields/select-field';
import { TextArea } from '../../ui/fields/text-field';
import { Checkbox } from '../../ui/fields/toggles';
import { t } from '../../words/t';
import { termNames, choicesOf } from '../../words/terms';
import { DepositField, MoneyField, PaymentFields } from '../money/money-fields';
import { PriceBook } from '../price-book/price-book';
import type { BidValues } from './bid-values';
import { FeePreview } from './fee-preview';
import { ShelfLifeInputs, shelfLifeWords } from './shelf-life';

export function BidFields({ task, form: { field, values, change } }: { task: Task; form: Form<BidValues> }) {
  const now = useNow();
  const deposit = depositPercentage.safeParse(values.depositPercentage).data;
  return (
    <>
      <div className="grid items-start gap-x-5 gap-y-3 sm:grid-cols-2">
        <MoneyField label={t('Bid amount')} {...field('amount')} />
        <FeePreview values={values} />
      </div>
      <SelectField<string>
        label={t('Estimated time')}
        options={choicesOf(ESTIMATED_TIMES)}
        {...field('estimatedTime')}
      />
      <PriceBook
        side="won"
        category={task.category}
        title={task.title}
        onPick={(amount) => change({ amount })}
      />
      <TextArea
        label={t('noun::Message')}
        optional
        rows={2}
        placeholder={t('Why you are right for this task')}
        maxLength={LIMITS.bidMessage}
        {...field('message')}
      />
      <div className="border-t">
        <FoldedFields
          title={t('More options')}
          filled={[
            values.needsSiteVisit && t('Site visit'),
            ...termNames('qualification', values.qualifications),
            ...termNames('paymentMethod', values.preferredPaymentMethods),
            !!deposit && t('{percent}% deposit', { percent: deposit }),
            values.paymentTerms.trim(),
            ...shelfLifeWords(values, now),
          ]}
        >
          <Checkbox label={t('I need to visit the site first')} {...field('needsSiteVisit')} />
          {values.needsSiteVisit && (
            <MoneyField
              label={t('Site visit cost')}
              optional
              hint={t('Added to your bid amount.')}
              {...field('siteVisitCost')}
            />
          )}
          <ChipGroup<string>
            label={t('Your qualifications')}
            hint={t('Shown as your own statement, not as verified.')}
            options={choicesOf(QUALIFICATIONS)}
            {...field('qualifications')}
          />
          <PaymentFields methods={field('preferredPaymentMethods')} terms={field('paymentTerms')} />
          <DepositField {...field('depositPercentage')} />
          <ShelfLifeInputs sendBy={field('sendBy')} validUntil={field('validUntil')} />
        </FoldedFields>
      </div>
    </>
  );
}
