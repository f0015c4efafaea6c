import { EyeOff, Star } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { whyNoReview } from '../../../shared/domain/reviews/eligibility';
import type { Review } from '../../../shared/domain/reviews/review';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { views } from '../../queries/rows';
import type { Stored } from '../../replica/stored';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useDialog } from '../../ui/overlays/use-dialog';
import { Quote } from '../../ui/quote';
import { Stars } from '../../ui/stars';
import { TitledSection } from '../../ui/titled-section';
import { firstNameOf, fullName } from '../../words/names';
import { rich } from '../../words/rich';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { otherParty } from '../hires/job-parties';
import { useJobMoney } from '../payments/use-job-money';
import { momentLabel } from '../time/date-labels';
import { ReportButton } from '../trust/report-button';
import { ReviewDialog } from './review-dialog';

function WrittenReview({ title, row }: { title: string; row: Stored<Review> }) {
  const received = row.view.revieweeId === useSession().userId;
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-2">
      <div className="flex items-start gap-2">
        <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
          <h3 className="font-semibold max-sm:w-full">{title}</h3>
          <Stars value={row.view.rating} />
          {row.waiting !== undefined && <WaitingBadge />}
          {row.view.removed && <Badge tone="warning">{t('Taken down by an admin')}</Badge>}
        </div>
        {received && (
          <ReportButton compact kind="review" targetId={row.id} about={title} className="-my-2 ms-auto" />
        )}
      </div>
      <Quote text={row.view.comment} />
    </div>
  );
}

export function ReviewsCard({ agreement, reviews }: { agreement: AgreementView; reviews: Stored<Review>[] }) {
  const { userId } = useSession();
  const now = useNow();
  const { shown, control, show } = useDialog();
  const other = otherParty(agreement, userId);
  const by = (id: string) =>
    reviews.find(({ view }) => view.agreementId === agreement.id && view.reviewerId === id);
  const [mine, theirs] = [by(userId), by(other.id)];
  const obstacle = whyNoReview(agreement, views(reviews), userId, now);
  const closing = agreement.reviewsCloseAt && momentLabel(agreement.reviewsCloseAt, now);
  const name = <bdi>{firstNameOf(other)}</bdi>;
  // Paying comes before reviewing.
  const settled = useJobMoney(agreement)?.outstanding === 0 || agreement.status === 'called-off';
  const gone = other.absent === 'deleted';
  if (gone && !mine && !theirs) return null;

  return (
    <TitledSection title={t('Reviews')}>
      {theirs && <WrittenReview title={t('Review from {name}', { name: fullName(other) })} row={theirs} />}
      {mine && <WrittenReview title={t('Your review of {name}', { name: fullName(other) })} row={mine} />}
      {mine && closing && (
        <Notice tone="neutral" icon={EyeOff}>
          {rich('Your review stays hidden until {name} has reviewed you too, or until {date}.', {
            name,
            date: closing,
          })}
        </Notice>
      )}
      {mine && !theirs && !closing && !gone && (
        <p className="text-sm text-muted">{rich('There is no review from {name}.', { name })}</p>
      )}
      {!mine && obstacle && !gone && <p className="text-sm text-muted">{said(obstacle.refusal.message)}</p>}
      {!obstacle && (
        <>
          <p className="-mt-2 text-muted">
            {rich(
              'How was working with {name}? You have until {date}. Neither of you sees the other’s review until both are in, or the time is up.',
              { name, date: closing },
            )}
          </p>
          <Button
            variant={settled ? 'primary' : 'secondary'}
            icon={Star}
            className="sm:self-start"
            onClick={() => show()}
          >
            {t('Write a Review')}
          </Button>
        </>
      )}
      {shown && <ReviewDialog key={shown.key} {...control} agreement={agreement} />}
    </TitledSection>
  );
}
