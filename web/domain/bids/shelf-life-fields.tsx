import type { FieldProps } from '../../forms/use-form';
import { useNow } from '../../session/use-now';
import { FoldedFields } from '../../ui/folded-fields';
import { MomentField } from '../time/moment-field';
import { limitWords } from './shelf-life';

type Field = FieldProps<string>;

/** An offer's two time limits, folded away. `shelfLifeInput` reads them. */
export function ShelfLifeFields({ sendBy, validUntil }: { sendBy: Field; validUntil: Field }) {
  const now = useNow();

  return (
    <FoldedFields
      title="Time limits"
      filled={[limitWords('Send by', sendBy.value, now), limitWords('Until', validUntil.value, now)]}
    >
      <MomentField
        optional
        label="Send only if it arrives before"
        hint="If you have no signal until then, it comes back to you unsent."
        {...sendBy}
      />
      <MomentField
        optional
        label="Valid until"
        hint="After this, it can no longer be accepted."
        {...validUntil}
      />
    </FoldedFields>
  );
}
