import { defineView } from '../../kernel/collection';
import { pick } from '../../kernel/fields';
import { shown } from '../../kernel/row';
import { areaFeed, onRequest, VERIFIED_CREATORS } from '../../protocol/feeds';
import { isReady } from '../files/attachment';
import type { Attachment } from '../files/file';
import { shownLicense, type ShownLicense } from './license';
import { mayBid } from './person';
import { isPublic, newProfile, PROFILE_FIELDS, type Profile } from './profile';
import { datedByMonth, type PublicReview } from './public-review';
import { standingAs, standingsOf, tagOf, type PersonTag, type Rating, type Role, type Standing } from './tag';

const CARD_FIELDS = [
  'userType',
  'location',
  'latitude',
  'longitude',
  'bio',
  'services',
  'availability',
  'qualifications',
  'languagesSpoken',
  'activeTasks',
  'completedTasks',
  'completedJobs',
  'categories',
  'chekrScore',
  'createdAt',
] as const;

/** A person's public profile, as the directories list it. */
export interface Card extends PersonTag, Pick<Profile, (typeof CARD_FIELDS)[number]> {
  standing: Standing;
  asCreator: Rating;
  recentReviews: PublicReview[];
  portfolio: Attachment[];
  licenses: ShownLicense[];
  /** Empty unless they show it. */
  businessName: string;
  /** Empty unless their page is published. */
  handle: string;
  /** Empty unless they have made it public. */
  phone: string;
  /** Only the name and the rating are filled in. */
  limited: boolean;
}

export function cardOf(profile: Profile): Card {
  return {
    ...tagOf(profile),
    ...pick(profile, CARD_FIELDS),
    ...standingsOf(profile),
    recentReviews: profile.recentReviews.map(datedByMonth),
    portfolio: profile.portfolio.filter(isReady),
    phone: profile.phonePrivacy === 'public' ? profile.phone : '',
    licenses: mayBid(profile) ? profile.licenses.map(shownLicense) : [],
    businessName: profile.showsBusinessName ? profile.businessName : '',
    handle: profile.published ? profile.handle : '',
    limited: false,
  };
}

/** The card of an empty profile with this name and rating. The type says which directory lists it. */
export function limitedCardOf(profile: Profile): Card {
  const blank = newProfile(pick(profile, ['id', 'email', 'firstName', 'lastName']), 0);
  return {
    ...cardOf({ ...blank, ...pick(profile, ['userType', 'invited']) }),
    ...standingsOf(profile),
    limited: true,
  };
}

/** With the rating and the reviews that they won in this role alone. */
export const cardAs = (role: Role, card: Card): Card => ({
  ...card,
  standing: standingAs(role, card.standing, card.asCreator),
  recentReviews: card.recentReviews.filter(({ by }) => by !== role),
});

/** A new account is both until it is set up, though its owner may have come only to hire. No directory lists it yet. */
const isUndecided = ({ onboarded, userType, services }: Profile) =>
  !onboarded && userType === 'both' && !services.length;

export const cardsView = defineView('cards', 'profiles', {
  fields: {
    ...pick(PROFILE_FIELDS, [...CARD_FIELDS, 'businessName', 'handle']),
    licenses: shown<ShownLicense[]>([]),
    asCreator: shown<Rating>({ rating: 0, reviewCount: 0 }),
  },
  audience(profile) {
    if (profile.status !== 'active' || profile.profilePrivacy === 'private') return [];
    const feed = isPublic(profile) ? areaFeed(profile) : VERIFIED_CREATORS;
    return [isUndecided(profile) ? onRequest(feed) : feed];
  },
  view: (profile) => (isPublic(profile) ? cardOf(profile) : limitedCardOf(profile)),
  export: 'The profile has all of it.',
});
