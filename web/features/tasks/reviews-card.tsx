import { EyeOff, Star } from 'lucide-react';
import { fullName } from '../../../shared/people/profile';
import { whyNoReview } from '../../../shared/reviews/eligibility';
import type { Review } from '../../../shared/reviews/review';
import type { AgreementView } from '../../../shared/tasks/agreement';
import { useSession } from '../../data/session';
import { views } from '../../data/task-rows';
import { useNow } from '../../data/use-now';
import { momentLabel } from '../../parts/moment-label';
import { ReportButton } from '../../parts/report-button';
import { useDialog } from '../../parts/use-dialog';
import { WaitingBadge } from '../../parts/waiting-badge';
import type { Stored } from '../../store/stored';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Stars } from '../../ui/stars';
import { otherParty } from '../../parts/job-parties';
import { Quote } from '../../parts/quote';
import { ReviewDialog } from './review-dialog';
import { TitledCard } from './titled-card';

function WrittenReview({ title, row }: { title: string; row: Stored<Review> }) {
  const received = row.view.revieweeId === useSession().userId;
  return (
    <div role="group" aria-label={title} className="flex flex-col gap-2">
      <div className="flex items-start gap-2">
        <div className="flex min-w-0 flex-wrap items-center gap-x-2 gap-y-1">
          <h3 className="font-semibold max-sm:w-full">{title}</h3>
          <Stars value={row.view.rating} />
          {row.waiting !== undefined && <WaitingBadge />}
          {row.view.removed && <Badge tone="warning">Taken down by an admin</Badge>}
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
  const name = <bdi>{other.firstName}</bdi>;
  const gone = other.absent === 'deleted';
  if (gone && !mine && !theirs) return null;

  return (
    <TitledCard title="Reviews">
      {theirs && <WrittenReview title={`Review from ${fullName(other)}`} row={theirs} />}
      {mine && <WrittenReview title={`Your review of ${fullName(other)}`} row={mine} />}
      {mine && closing && (
        <Notice tone="neutral" icon={EyeOff}>
          Your review stays hidden until {name} has reviewed you too, or until {closing}.
        </Notice>
      )}
      {mine && !theirs && !closing && !gone && (
        <p className="text-sm text-muted">There is no review from {name}.</p>
      )}
      {!mine && obstacle && !gone && <p className="text-sm text-muted">{obstacle.refusal.message}</p>}
      {!obstacle && (
        <>
          <p className="-mt-2 text-muted">
            How was working with {name}? You have until {closing}. Neither of you sees the other’s review
            until both are in, or the time is up.
          </p>
          <Button icon={Star} className="sm:self-start" onClick={() => show()}>
            Write a Review
          </Button>
        </>
      )}
      {shown && <ReviewDialog key={shown.key} {...control} agreement={agreement} />}
    </TitledCard>
  );
}
