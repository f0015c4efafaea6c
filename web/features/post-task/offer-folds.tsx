import { HOURS_FOR_LAST_DOER } from '../../../shared/domain/series/series';
import type { Form } from '../../forms/use-form';
import { counted } from '../../ui/counted';
import { FoldedFields } from '../../ui/folded-fields';
import { SelectField } from '../../ui/select-field';
import { Checkbox } from '../../ui/toggles';
import { t } from '../../words/t';
import { privateDoerOf, type PostValues } from './post-values';
import { StandingOrderFields } from './standing-order-fields';

const CHOICES = [
  { value: '', label: 'Just once' },
  { value: 'weekly', label: 'Weekly' },
  { value: 'monthly', label: 'Monthly' },
];

function audience(values: PostValues) {
  if (privateDoerOf(values)) return t('Each is private to the same doer.');
  return values.standingOrder
    ? t('The standing order is for the first one only: later ones are public.')
    : '';
}

function RepeatFields({ form: { field, values } }: { form: Form<PostValues> }) {
  return (
    <div className="flex flex-col gap-2">
      <SelectField<string>
        label={t('How often')}
        options={CHOICES}
        hint={values.repeat && `A copy is posted ${values.repeat} until you stop it. ${audience(values)}`}
        {...field('repeat')}
      />
      {values.repeat && !privateDoerOf(values) && (
        <Checkbox
          label={t('Offer it to the last doer first')}
          hint={`They get ${HOURS_FOR_LAST_DOER} hours, and then everyone can bid.`}
          {...field('offerToLastDoer')}
        />
      )}
    </div>
  );
}

/** What can be chosen only when posting. Hire Directly has its standing order above the form instead. */
export function OfferFolds({ form }: { form: Form<PostValues> }) {
  const { invitedDoerId, standingOrder: order, repeat } = form.values;
  const doers = order?.doerIds.length ?? 0;
  return (
    <>
      {!invitedDoerId && (
        <FoldedFields
          title={t('Standing order')}
          filled={order ? [counted(doers, 'doer'), order.thenPublic && 'then everyone'] : []}
        >
          <StandingOrderFields {...form.field('standingOrder')} />
        </FoldedFields>
      )}
      <FoldedFields title={t('Repeat')} filled={[repeat && `Repeats ${repeat}`]}>
        <RepeatFields form={form} />
      </FoldedFields>
    </>
  );
}
