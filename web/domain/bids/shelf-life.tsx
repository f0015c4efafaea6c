import type { Instant } from '../../../shared/values/time/time';
import { msg, type Message } from '../../../shared/values/words/message';
import type { FieldProps } from '../../forms/use-form';
import type { NotSentEntry } from '../../replica/replica';
import { useNow } from '../../session/session';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { t } from '../../words/t';
import { momentLabel } from '../time/date-labels';
import { MomentField } from '../time/moment-field';
import { momentInput, momentOf, withTypedMoments } from '../time/typed-moment';

/** When an offer must arrive by and how long it stands, as typed. */
export interface ShelfLifeValues {
  sendBy: string;
  validUntil: string;
}

export const NO_SHELF_LIFE: ShelfLifeValues = { sendBy: '', validUntil: '' };

/** The two fields as a mutation takes them. One that is left out stays out, and an empty one clears the time. */
export const shelfLifeInput = ({ sendBy, validUntil }: Partial<ShelfLifeValues>) => ({
  sendBy: sendBy ? momentInput(sendBy) : undefined,
  validUntil: validUntil === undefined ? undefined : momentInput(validUntil),
});

export const withTypedShelfLife = (entry: NotSentEntry | undefined) =>
  withTypedMoments(entry, Object.keys(NO_SHELF_LIFE));

/** "Send by Mar 16, 2:05 PM", once the field holds a moment. */
export function limitWords(words: Message, typed: string, now: Instant) {
  const at = momentOf(typed);
  return at !== null && t(words, { date: momentLabel(at, now) });
}

interface ShelfLifeProps {
  sendBy: FieldProps<string>;
  validUntil: FieldProps<string>;
}

export const shelfLifeWords = ({ sendBy, validUntil }: ShelfLifeValues, now: Instant) => [
  limitWords(msg('Send by {date}'), sendBy, now),
  limitWords(msg('Until {date}'), validUntil, now),
];

/** An offer's two time limits. `shelfLifeInput` reads them. */
export function ShelfLifeInputs({ sendBy, validUntil }: ShelfLifeProps) {
  return (
    <>
      <MomentField
        optional
        label={t('Send only if it arrives before')}
        hint={t('If you have no signal until then, it comes back to you unsent.')}
        {...sendBy}
      />
      <MomentField
        optional
        label={t('Valid until')}
        hint={t('After this, it can no longer be accepted.')}
        {...validUntil}
      />
    </>
  );
}

/** The same, folded away. */
export function ShelfLifeFields(fields: ShelfLifeProps) {
  const typed = { sendBy: fields.sendBy.value, validUntil: fields.validUntil.value };
  return (
    <FoldedFields title={t('Time limits')} filled={shelfLifeWords(typed, useNow())}>
      <ShelfLifeInputs {...fields} />
    </FoldedFields>
  );
}
