import { clsx } from 'clsx';
import { BadgeCheck, CalendarClock } from 'lucide-react';
import { memo, useId } from 'react';
import { isReady } from '../../../shared/domain/files/attachment';
import type { Attachment } from '../../../shared/domain/files/file';
import { mayBid } from '../../../shared/domain/people/person';
import type { PersonTag } from '../../../shared/domain/people/tag';
import type { Task } from '../../../shared/domain/tasks/task';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { isOverdue } from '../../../shared/domain/tasks/timers';
import type { Point } from '../../../shared/values/places/place';
import { useMayNamePrice } from '../../domain/bids/use-may-name-price';
import { MessageLink } from '../../domain/chat/message-link';
import { CategoryBadge } from '../../domain/tasks/task-badges';
import { dueLabel, postedLabel } from '../../domain/time/time-labels';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useMe, useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { CardLink } from '../../ui/card';
import { deferred } from '../../ui/loading/deferred';
import { Stars } from '../../ui/stars';
import { formatMoney } from '../../words/formats';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { placeLabel } from './place-label';
import { mainActionClasses, rowClasses } from './row-classes';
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
        className="h-10 w-15 rounded-lg sm:h-18 sm:w-24"
      />
      {photos.length > 1 && (
        <span
          aria-hidden
          className="absolute end-1 bottom-1 rounded-md bg-raised px-1 text-xs font-semibold max-sm:hidden"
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
  onBid: (task: Task) => void;
}

function Creator({ person }: { person: PersonTag }) {
  const { standing } = person;
  return (
    <>
      <bdi className={clsx('truncate font-medium', !standing?.reviewCount && 'max-w-[80%] shrink-0')}>
        {fullName(person)}
      </bdi>
      {standing?.verified && (
        <BadgeCheck role="img" aria-label={t('Verified')} className="size-4 text-success" />
      )}
      {standing && <Stars slim value={standing.rating} count={standing.reviewCount} />}
    </>
  );
}

/** The title and the budget lead. A phone shows three of these, so each line that is added costs one. */
export const TaskCard = memo(function TaskCard({ listing, origin, onBid }: TaskCardProps) {
  const { task, bidCount, waiting, myBid } = listing;
  const { userId, replica } = useSession();
  const me = useMe();
  const now = useNow();
  const titleId = useId();
  const path = taskPath(task.id);
  const visitor = task.creatorId !== userId;
  const overdue = isOverdue(task, undefined, now);
  const offersBid = useMayNamePrice(task) && mayBid(me) && visitor && !myBid;

  return (
    <article
      aria-labelledby={titleId}
      className={clsx(rowClasses, 'gap-1 pt-2.5 pb-1 sm:gap-2.5 sm:pt-4 sm:pb-3')}
    >
      <div className="flex items-start gap-3 sm:gap-5">
        <div className="min-w-0 flex-1">
          <h2 id={titleId} dir="auto" className="line-clamp-2 text-base/5 font-bold sm:text-lg">
            <CardLink to={path}>{task.title}</CardLink>
          </h2>
          <p dir="auto" className="mt-0.5 line-clamp-2 text-xs text-muted sm:text-sm">
            {task.description}
          </p>
        </div>
        <div className="flex shrink-0 flex-col items-end gap-0.5 sm:flex-row-reverse sm:items-start sm:gap-3">
          <div className="text-end sm:min-w-18">
            <p className="text-lg/5 font-bold text-brand tabular-nums sm:text-xl">
              <span className="sr-only">{t('Budget')}: </span>
              {formatMoney(task.budget)}
            </p>
            <p className="text-xs/4 text-muted sm:text-sm">
              {t('{count, plural, one {# bid} other {# bids}}', { count: bidCount })}
            </p>
          </div>
          <TaskThumbnail images={task.images} />
        </div>
      </div>
      <div className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-1 text-xs text-muted md:flex md:flex-wrap md:gap-x-4 md:gap-y-0.5 md:text-sm md:before:order-1 md:before:basis-full">
        <p className="flex items-center gap-2 max-md:col-span-2 md:gap-4">
          <CategoryBadge slim category={task.category} />
          <span className="sr-only">{t('Location')}: </span>
          <bdi className="max-w-[60%] shrink-0 truncate md:max-w-56">{placeLabel(task, origin)}</bdi>
        </p>
        <p className="*:not-last:me-2 max-md:self-end md:*:not-last:me-4">
          <span className={clsx('font-medium', overdue ? 'text-danger' : 'text-ink')}>
            <CalendarClock aria-hidden className="me-1 inline size-3.5 align-[-0.15em]" />
            <span className="sr-only">{t('Due')}: </span>
            {overdue && `${t('Overdue')} · `}
            {dueLabel(task, now)}
          </span>
          <span className={clsx('inline-block', myBid && 'max-sm:hidden')}>
            {postedLabel(task.createdAt, now)}
          </span>
          {(waiting || myBid?.waiting !== undefined) && <WaitingBadge />}
        </p>
        <p className="flex min-w-0 items-center gap-1.5 sm:gap-2.5 max-md:self-start md:order-2 md:flex-1">
          {visitor ? <Creator person={task.creator} /> : <Badge slim>{t('Your task')}</Badge>}
        </p>
        <div className="flex max-md:col-start-2 max-md:row-span-2 max-md:row-start-2 md:order-2 md:gap-1">
          {visitor && !replica.owner.assistantId && (
            <MessageLink
              variant="ghost"
              className="max-sm:-ms-3 max-sm:px-0"
              person={task.creator}
              taskId={task.id}
            >
              <span className="max-sm:sr-only">{t('verb::Message')}</span>
            </MessageLink>
          )}
          {/* A phone has room for one, and the row itself leads to the details. */}
          <ButtonLink
            variant="ghost"
            size="sm"
            to={path}
            className={offersBid ? 'max-sm:hidden' : mainActionClasses}
          >
            {myBid ? t('Your Bid: {price}', { price: formatMoney(myBid.view.amount) }) : t('View Details')}
          </ButtonLink>
          {offersBid && (
            <Button variant="ghost" size="sm" className={mainActionClasses} onClick={() => onBid(task)}>
              {t('Place Bid')}
            </Button>
          )}
        </div>
      </div>
    </article>
  );
});
