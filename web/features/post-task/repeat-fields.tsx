import { HOURS_FOR_LAST_DOER } from '../../../shared/domain/series/series';
import type { Form } from '../../forms/use-form';
import { Checkbox } from '../../ui/checkbox';
import { SelectField } from '../../ui/select-field';
import { privateDoerOf, type PostValues } from './post-values';

const CHOICES = [
  { value: '', label: 'Just once' },
  { value: 'weekly', label: 'Weekly' },
  { value: 'monthly', label: 'Monthly' },
];

function audience(values: PostValues) {
  if (privateDoerOf(values)) return 'Each is private to the same doer.';
  return values.standingOrder ? 'The standing order is for the first one only: later ones are public.' : '';
}

export function RepeatFields({ form: { field, values } }: { form: Form<PostValues> }) {
  return (
    <div className="flex flex-col gap-2">
      <SelectField<string>
        label="How often"
        options={CHOICES}
        hint={values.repeat && `A copy is posted ${values.repeat} until you stop it. ${audience(values)}`}
        {...field('repeat')}
      />
      {values.repeat && !privateDoerOf(values) && (
        <Checkbox
          label="Offer it to the last doer first"
          hint={`They get ${HOURS_FOR_LAST_DOER} hours, and then everyone can bid.`}
          {...field('offerToLastDoer')}
        />
      )}
    </div>
  );
}
