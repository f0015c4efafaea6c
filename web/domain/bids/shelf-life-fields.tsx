import { useNow } from '../../session/use-now';
import { FoldedFields } from '../../ui/folded-fields';
import { MomentField } from '../time/moment-field';
import { momentLabel } from '../time/moment-label';
import { momentOf } from '../time/typed-moment';
import type { FieldProps } from '../../forms/use-form';

type Field = FieldProps<string>;

/** An offer's two time limits, folded away. `shelfLifeInput` reads them. */
export function ShelfLifeFields({ sendBy, validUntil }: { sendBy: Field; validUntil: Field }) {
  const now = useNow();
  function glimpse(words: string, { value }: Field) {
    const at = momentOf(value);
    return !!at && `${words} ${momentLabel(at, now)}`;
  }
  return (
    <FoldedFields title="Time limits" filled={[glimpse('Send by', sendBy), glimpse('Until', validUntil)]}>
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
