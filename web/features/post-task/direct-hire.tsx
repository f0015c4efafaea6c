import { useRef } from 'react';
import { flushSync } from 'react-dom';
import type { Form } from '../../forms/use-form';
import { Card } from '../../ui/card';
import { InvitationNotice } from './invitation-notice';
import { NEW_ORDER, type PostValues } from './post-values';
import { StandingOrderFields } from './standing-order-fields';

/** The chosen doer, who can become the first of a standing order. Emptying that order makes it theirs alone again. */
export function DirectHire({ form, doerId }: { form: Form<PostValues>; doerId: string }) {
  const heading = useRef<HTMLHeadingElement>(null);

  function addBackups() {
    flushSync(() => form.change({ standingOrder: { ...NEW_ORDER, doerIds: [doerId], thenPublic: false } }));
    heading.current?.focus();
  }

  return form.values.standingOrder ? (
    <Card as="section" aria-label="Standing order" className="sm:p-6">
      <h2 ref={heading} tabIndex={-1} className="mb-1 text-lg font-bold outline-none">
        Standing order
      </h2>
      <StandingOrderFields {...form.field('standingOrder')} />
    </Card>
  ) : (
    <InvitationNotice
      doerId={doerId}
      onAddBackups={addBackups}
      onMakePublic={() => form.change({ invitedDoerId: null })}
    />
  );
}
