import { clsx } from 'clsx';
import { cardAs, type Card } from '../../../shared/domain/people/card';
import type { Service } from '../../../shared/domain/people/services';
import { categoriesIn } from '../../../shared/domain/search/people';
import type { Category } from '../../../shared/values/categories/categories';
import { HireLink, MessagePersonLink } from '../../domain/chat/contact-links';
import { FavouriteButton } from '../../domain/people/favourite-button';
import { LanguagesSpoken } from '../../domain/people/languages-spoken';
import { profilePath } from '../../domain/people/profile-path';
import { creatorTallies, Tallies } from '../../domain/people/standing';
import { ReviewLine } from '../../domain/reviews/anonymous-review';
import { ButtonLink } from '../../ui/button';
import { CardLink } from '../../ui/card';
import { MetaList } from '../../ui/meta';
import { formatMoney } from '../../words/formats';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import type { Favourite } from './favourites';
import { PersonCard, SomeCategories, type PersonCardProps } from './person-card';
import { mainActionClasses, rowClasses } from './row-classes';
import { WorkPhotos } from './work-photos';

const MAIN_ACTION = { variant: 'ghost', size: 'sm', className: mainActionClasses } as const;

const more = (count: number) => t('+ {count} more', { count });

function Rate({ services }: { services: Service[] }) {
  if (!services.length) return null;
  const rates = services.map(({ rate }) => rate);
  const lowest = Math.min(...rates);
  const rate = (
    <span className="text-lg/6 font-bold text-brand tabular-nums sm:text-xl">{formatMoney(lowest)}</span>
  );
  return (
    <p className="max-w-min shrink-0 text-end text-xs wrap-normal text-muted sm:max-w-none sm:text-sm">
      {Math.max(...rates) > lowest ? rich('from {rate}/hr', { rate }) : rich('{rate}/hr', { rate })}
    </p>
  );
}

function RecentReviews({ card }: { card: Card }) {
  const { recentReviews, standing } = cardAs('doer', card);
  if (!recentReviews.length) return null;
  const unseen = standing.reviewCount - recentReviews.length;
  return (
    <div className="text-sm text-muted">
      <ul aria-label={t('Recent reviews')}>
        {recentReviews.map((review) => (
          <ReviewLine key={review.id} review={review} />
        ))}
      </ul>
      {unseen > 0 && <p className="text-xs">{more(unseen)}</p>}
    </div>
  );
}

/** `category` is the one that the list is filtered by. */
export function DoerCard({ card, origin, category }: PersonCardProps & { category: Category | '' }) {
  const services = card.services.filter((service) => !category || service.category === category);
  const categories = categoriesIn('doers', { ...card, services: [...services, ...card.services] });
  return (
    <PersonCard
      {...{ card, origin }}
      price={<Rate services={services} />}
      actions={
        <>
          <MessagePersonLink card={card} variant="ghost" size="sm" />
          <HireLink card={card} {...MAIN_ACTION} />
        </>
      }
    >
      <div className="flex gap-x-5 gap-y-2.5 not-has-[>:not(:empty)]:hidden max-sm:flex-col sm:items-start">
        {card.portfolio.length > 0 && <WorkPhotos photos={card.portfolio} />}
        <div className="flex min-w-0 flex-1 flex-col gap-2 empty:hidden">
          <SomeCategories categories={categories} limit={5} more={more} />
          {card.languagesSpoken.length > 0 && (
            <MetaList>
              <LanguagesSpoken languages={card.languagesSpoken} />
            </MetaList>
          )}
          <RecentReviews card={card} />
        </div>
      </div>
    </PersonCard>
  );
}

export function CreatorCard({ card, origin }: PersonCardProps) {
  return (
    <PersonCard
      card={cardAs('creator', card)}
      origin={origin}
      actions={<MessagePersonLink card={card} {...MAIN_ACTION} />}
    >
      <SomeCategories
        categories={categoriesIn('creators', card)}
        limit={3}
        more={(count) => t('+{count} more', { count })}
      />
      <Tallies counts={creatorTallies(card)} />
    </PersonCard>
  );
}

export function NamedFavourite({ favourite: { id, name } }: { favourite: Favourite }) {
  return (
    <article aria-label={name} className={clsx(rowClasses, 'gap-1 pt-4 pb-3')}>
      <h2 dir="auto" className="text-lg/6 font-bold">
        <CardLink to={profilePath(id)}>{name}</CardLink>
      </h2>
      <p className="text-sm text-muted">{t('This device has no doer profile for them.')}</p>
      <div className="flex justify-end">
        <FavouriteButton personId={id} name={name} className="-ms-3 me-auto" />
        <ButtonLink to={`/post-task?invite=${id}`} {...MAIN_ACTION}>
          {t('Hire Directly')}
        </ButtonLink>
      </div>
    </article>
  );
}
