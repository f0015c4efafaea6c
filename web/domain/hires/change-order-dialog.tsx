import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import { formatMoney } from '../../../shared/values/money/money';
import { useNow } from '../../session/use-now';
import { FoldedFields } from '../../ui/folded-fields';
import { TextArea } from '../../ui/text-area';
import { MoneyField } from '../money/money-field';
import { MomentField } from '../time/moment-field';
import { momentLabel } from '../time/moment-label';
import { momentInput, momentOf, typedMoment } from '../time/typed-moment';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { jobInput } from './job-parties';
import type { JobDialog } from './use-job-dialog';

export function ChangeOrderDialog({
  agreement,
  resend,
  ...control
}: JobDialog<'change.propose'> & { agreement: AgreementView }) {
  const [changeId] = useState(() => nanoid());
  const now = useNow();
  const { amount, siteVisitCost } = agreement.offer;
  const filled = (words: string, typed: string) => {
    const at = momentOf(typed);
    return at !== null && `${words} ${momentLabel(at, now)}`;
  };
  return (
    <WorkFormDialog
      {...control}
      resend={
        resend && {
          ...resend,
          input: {
            ...resend.input,
            sendBy: typedMoment(resend.input.sendBy),
            validUntil: typedMoment(resend.input.validUntil),
          },
        }
      }
      name="change.propose"
      subject={agreement.id}
      about={agreement.task.title}
      title="Propose a change"
      description="Nothing changes until you both agree."
      submitLabel="Propose Change"
      start={{ amount: '', scope: '', sendBy: '', validUntil: '' }}
      workFor={({ sendBy, validUntil, ...terms }) => ({
        name: 'change.propose',
        input: {
          ...jobInput(agreement),
          ...terms,
          changeId,
          sendBy: momentInput(sendBy),
          validUntil: momentInput(validUntil),
        },
      })}
    >
      {({ field, values }) => (
        <>
          <MoneyField
            label="New amount"
            hint={`For the whole job${siteVisitCost ? ', without the site visit' : ''}. Leave it empty to keep ${formatMoney(amount)}.`}
            {...field('amount')}
          />
          <TextArea label="What changes" rows={3} maxLength={LIMITS.note} {...field('scope')} />
          <FoldedFields
            title="Time limits"
            filled={[filled('Send by', values.sendBy), filled('Valid until', values.validUntil)]}
          >
            <MomentField
              label="Send by"
              optional
              hint="If it reaches the server later than this, it comes back to you unsent."
              {...field('sendBy')}
            />
            <MomentField
              label="Valid until"
              optional
              hint="After this it can no longer be agreed."
              {...field('validUntil')}
            />
          </FoldedFields>
        </>
      )}
    </WorkFormDialog>
  );
}
