import { useId } from 'react';
import { isReady } from '../../../shared/domain/files/attachment';
import type { Attachment } from '../../../shared/domain/files/file';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import type { Point } from '../../../shared/values/places/place';
import { useMayNamePrice } from '../../domain/bids/use-may-name-price';
import { MessageLink } from '../../domain/chat/message-link';
import { PricedTitle } from '../../domain/money/priced-title';
import { PersonLine } from '../../domain/people/person-line';
import { CategoryBadge, OverdueBadge } from '../../domain/tasks/task-badges';
import { TaskMeta } from '../../domain/tasks/task-meta';
import { postedLabel } from '../../domain/time/time-labels';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { Card, CardLink } from '../../ui/card';
import { deferred } from '../../ui/loading/deferred';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';
import { placeLabel } from './place-label';
import type { OpenListing } from './use-listings';

const PhotoTile = deferred(
  () => import('../../domain/files/photo-tile'),
  'PhotoTile',
  ({ className }) => <span className={`block border bg-sunken ${className}`} />,
);

function TaskThumbnail({ images }: { images: Attachment[] }) {
  const photos = images.filter(({ status }) => status !== 'failed');
  const first = photos.find(isReady) ?? photos[0];
  if (!first) return null;
  return (
    // The card's link lies underneath.
    <span className="pointer-events-none relative shrink-0">
      <PhotoTile
        file={{ ...first, upload: undefined }}
        alt={t('Photo 1 of {total}', { total: photos.length })}
        className="size-18 rounded-control sm:h-20 sm:w-28"
      />
      {photos.length > 1 && (
        <span
          aria-hidden
          className="absolute end-1 bottom-1 rounded-full bg-raised px-1.5 text-xs font-semibold"
        >
          +{photos.length - 1}
        </span>
      )}
    </span>
  );
}

interface TaskCardProps {
  listing: OpenListing;
  origin: Point | null;
  onBid: () => void;
}

export function TaskCard({ listing, origin, onBid }: TaskCardProps) {
  const { task, bidCount, waiting, myBid } = listing;
  const { userId, replica } = useSession();
  const now = useNow();
  const titleId = useId();
  const path = taskPath(task.id);
  const visitor = task.creatorId !== userId;
  const offersBid = useMayNamePrice(task) && visitor && !myBid;

  return (
    <Card as="article" aria-labelledby={titleId} className="flex flex-col gap-2.5">
      <div className="flex flex-wrap items-center gap-1.5">
        <CategoryBadge category={task.category} />
        <OverdueBadge task={task} />
        {!visitor && <Badge>{t('Your task')}</Badge>}
        {myBid && (
          <Badge tone="brand">{t('You bid {price}', { price: formatMoney(myBid.view.amount) })}</Badge>
        )}
        {(waiting || myBid?.waiting !== undefined) && <WaitingBadge />}
        <span className="ms-auto text-xs text-muted">{postedLabel(task.createdAt, now)}</span>
      </div>
      <PricedTitle amount={task.budget} priceClassName="text-xl text-brand">
        <h2 id={titleId} dir="auto" className="leading-snug">
          <CardLink to={path}>{task.title}</CardLink>
        </h2>
      </PricedTitle>
      <div className="flex items-start gap-3">
        <div className="flex min-w-0 flex-1 flex-col gap-2.5">
          <p dir="auto" className="line-clamp-2 text-sm text-muted">
            {task.description}
          </p>
          <TaskMeta task={{ ...task, location: placeLabel(task, origin) }} bidCount={bidCount} />
        </div>
        <TaskThumbnail images={task.images} />
      </div>
      <div className="mt-1 flex flex-wrap items-center justify-between gap-3 border-t pt-3">
        <PersonLine person={task.creator} />
        <div className="flex gap-2 max-sm:basis-full max-sm:*:grow">
          {visitor && !replica.owner.assistantId && <MessageLink person={task.creator} taskId={task.id} />}
          {/* On a phone there is room for two, and the card itself leads to the details. */}
          <ButtonLink variant="secondary" size="sm" to={path} className={offersBid ? 'max-sm:hidden' : ''}>
            {myBid ? t('View Your Bid') : t('View Details')}
          </ButtonLink>
          {offersBid && (
            <Button size="sm" onClick={onBid}>
              {t('Place Bid')}
            </Button>
          )}
        </div>
      </div>
    </Card>
  );
}
