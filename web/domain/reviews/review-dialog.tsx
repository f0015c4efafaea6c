import { nanoid } from 'nanoid';
import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { LIMITS } from '../../../shared/values/input/limits';
import { WorkFormDialog, type ResendableDialog } from '../../mutations/work-form-dialog';
import { useSession } from '../../session/session';
import { StarInput } from '../../ui/fields/star-input';
import { TextArea } from '../../ui/fields/text-field';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { jobInput, otherParty } from '../hires/job-parties';

export function ReviewDialog({ agreement, ...dialog }: ResendableDialog & { agreement: AgreementView }) {
  const other = otherParty(agreement, useSession().userId);
  const [reviewId] = useState(() => nanoid());
  return (
    <WorkFormDialog
      {...dialog}
      name="review.submit"
      subject={agreement.id}
      about={agreement.task.title}
      title={t('verb::Review {name}', { name: fullName(other) })}
      description={t(
        'You can review once, and cannot change it later. Their profile, which may be public, shows what you write but not who wrote it.',
      )}
      submitLabel={t('Submit Review')}
      start={{ rating: '', comment: '' }}
      inputFor={(values) => ({ ...jobInput(agreement), reviewId, ...values })}
    >
      {({ field, values, change }) => (
        <>
          <StarInput
            label={t('Rating')}
            {...field('rating')}
            value={Number(values.rating)}
            onChange={(stars) => change({ rating: String(stars) })}
          />
          <TextArea
            label={t('Comment')}
            optional
            placeholder={t('What should others know?')}
            rows={4}
            maxLength={LIMITS.review}
            {...field('comment')}
          />
        </>
      )}
    </WorkFormDialog>
  );
}
