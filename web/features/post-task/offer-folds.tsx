import { DAYS_AHEAD } from '../../../shared/domain/series/schedule';
import { HOURS_FOR_LAST_DOER } from '../../../shared/domain/series/series';
import { isDay } from '../../../shared/values/time/day';
import { msg } from '../../../shared/values/words/message';
import { ScheduleFields } from '../../domain/series/schedule-fields';
import { NO_DAY } from '../../domain/tasks/task-values';
import { rhythmOf } from '../../domain/time/rhythm';
import type { Form } from '../../forms/use-form';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { SelectField } from '../../ui/fields/select-field';
import { Checkbox } from '../../ui/fields/toggles';
import { t } from '../../words/t';
import { privateDoerOf, type PostValues } from './post-values';
import { StandingOrderFields } from './standing-order-fields';

const CHOICES = [
  { value: '', label: msg('Just once') },
  { value: 'weekly', label: msg('Weekly') },
  { value: 'monthly', label: msg('Monthly') },
];

function audience(values: PostValues) {
  if (privateDoerOf(values) && isDay(values.dueDate))
    return t('Your doer can agree once to every visit, at this budget.');
  if (privateDoerOf(values) || values.inviteByLink) return t('Each is private to the same doer.');
  return values.standingOrder
    ? t('Your chosen doers are asked for the first one only: later ones are public.')
    : '';
}

function RepeatFields({ form: { field, values, change } }: { form: Form<PostValues> }) {
  const dated = /^\d/.test(values.dueDate);
  return (
    <div className="flex flex-col gap-4">
      <SelectField<string>
        label={t('How often')}
        options={CHOICES.map(({ value, label }) => ({ value, label: t(label) }))}
        hint={
          values.repeat &&
          `${dated ? t('Each is posted {days, number} days ahead.', { days: DAYS_AHEAD }) : t('A copy is posted each time, counted from today.')} ${audience(values)}`
        }
        {...field('repeat')}
      />
      {values.repeat && (
        <ScheduleFields
          repeat={values.repeat}
          every={field('repeatEvery')}
          start={{
            label: t('First visit'),
            value: dated ? values.dueDate : '',
            error: undefined,
            onChange: (day) => change({ dueDate: day || NO_DAY, dueOn: values.dueOn || !dated }),
          }}
          until={field('repeatUntil')}
        />
      )}
      {values.repeat && !privateDoerOf(values) && !values.inviteByLink && (
        <Checkbox
          label={t('Offer it to the last doer first')}
          hint={t('They get {hours, plural, one {# hour} other {# hours}}, and then everyone can bid.', {
            hours: HOURS_FOR_LAST_DOER,
          })}
          {...field('offerToLastDoer')}
        />
      )}
    </div>
  );
}

/** The names of the folds below that hold something. */
export const chosenOffers = ({ invitedDoerId, inviteByLink, standingOrder, repeat }: PostValues) => [
  !invitedDoerId && standingOrder !== null && t('Ask chosen doers first'),
  inviteByLink && t('Your own contractor'),
  repeat !== '' && t('noun::Repeat'),
];

/** What can be chosen only when posting. Hire Directly has its standing order above the form instead. */
export function OfferFolds({ form }: { form: Form<PostValues> }) {
  const { invitedDoerId, inviteByLink, standingOrder: order, repeat } = form.values;
  const doers = order?.doerIds.length ?? 0;
  return (
    <>
      {!invitedDoerId && !order && form.values.propertyIds.length < 2 && (
        <FoldedFields title={t('Your own contractor')} filled={[inviteByLink && t('Private, by a link')]}>
          <Checkbox
            label={t('Invite someone who is not a member')}
            hint={t('The task stays private. Once it is posted, you get a link to send them.')}
            {...form.field('inviteByLink')}
          />
        </FoldedFields>
      )}
      {!invitedDoerId && !inviteByLink && (
        <FoldedFields
          title={t('Ask chosen doers first')}
          filled={
            order
              ? [
                  order.thenPublic
                    ? t('{count, plural, one {# doer} other {# doers}}, then everyone', { count: doers })
                    : t('{count, plural, one {# doer} other {# doers}}', { count: doers }),
                ]
              : []
          }
        >
          <StandingOrderFields {...form.field('standingOrder')} />
        </FoldedFields>
      )}
      <FoldedFields
        title={t('noun::Repeat')}
        filled={[repeat && rhythmOf({ repeat, every: Number(form.values.repeatEvery) || 1 })]}
      >
        <RepeatFields form={form} />
      </FoldedFields>
    </>
  );
}
