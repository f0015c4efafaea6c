import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import { msg } from '../../../shared/values/words/message';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { useNow } from '../../session/session';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { TextArea } from '../../ui/fields/text-field';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { limitWords, shelfLifeInput, withTypedShelfLife } from '../bids/shelf-life';
import { MoneyField } from '../money/money-fields';
import { MomentField } from '../time/moment-field';
import { jobInput } from './job-parties';

export function ChangeOrderDialog({
  agreement,
  resend,
  ...control
}: ResendableDialog & { agreement: AgreementView }) {
  const [changeId] = useState(() => nanoid());
  const now = useNow();
  const { amount, siteVisitCost } = agreement.offer;
  const price = formatMoney(amount);

  return (
    <WorkFormDialog
      {...control}
      resend={withTypedShelfLife(resend)}
      name="change.propose"
      subject={agreement.id}
      about={agreement.task.title}
      title={t('Change the price or the work')}
      description={t('Nothing changes until you both agree.')}
      submitLabel={t('Propose Change')}
      start={{ amount: '', scope: '', sendBy: '', validUntil: '' }}
      inputFor={(values) => ({ ...jobInput(agreement), ...values, ...shelfLifeInput(values), changeId })}
    >
      {({ field, values }) => (
        <>
          <MoneyField
            label={t('New amount')}
            hint={
              siteVisitCost
                ? t('For the whole job, without the site visit. Leave it empty to keep {price}.', { price })
                : t('For the whole job. Leave it empty to keep {price}.', { price })
            }
            {...field('amount')}
          />
          <TextArea label={t('What changes')} rows={3} maxLength={LIMITS.note} {...field('scope')} />
          <FoldedFields
            title={t('Time limits')}
            filled={[
              limitWords(msg('Send by {date}'), values.sendBy, now),
              limitWords(msg('Valid until {date}'), values.validUntil, now),
            ]}
          >
            <MomentField
              label={t('Send by')}
              optional
              hint={t('If it reaches the server later than this, it comes back to you unsent.')}
              {...field('sendBy')}
            />
            <MomentField
              label={t('Valid until')}
              optional
              hint={t('After this it can no longer be agreed.')}
              {...field('validUntil')}
            />
          </FoldedFields>
        </>
      )}
    </WorkFormDialog>
  );
}
