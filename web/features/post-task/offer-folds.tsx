import type { Form } from '../../forms/use-form';
import { counted } from '../../ui/counted';
import { FoldedFields } from '../../ui/folded-fields';
import type { PostValues } from './post-values';
import { RepeatFields } from './repeat-fields';
import { StandingOrderFields } from './standing-order-fields';

/** What can be chosen only when posting. Hire Directly has its standing order above the form instead. */
export function OfferFolds({ form }: { form: Form<PostValues> }) {
  const { invitedDoerId, standingOrder: order, repeat } = form.values;
  const doers = order?.doerIds.length ?? 0;
  return (
    <>
      {!invitedDoerId && (
        <FoldedFields
          title="Standing order"
          filled={order ? [counted(doers, 'doer'), order.thenPublic && 'then everyone'] : []}
        >
          <StandingOrderFields {...form.field('standingOrder')} />
        </FoldedFields>
      )}
      <FoldedFields title="Repeat" filled={[repeat && `Repeats ${repeat}`]}>
        <RepeatFields form={form} />
      </FoldedFields>
    </>
  );
}
