import { pick } from '../../kernel/fields';
import { isReady, type Attachment } from '../files/file';
import { datedByMonth, type PublicReview } from '../reviews/review';
import { newProfile } from './new-profile';
import {
  standingAs,
  standingsOf,
  tagOf,
  type PersonTag,
  type Profile,
  type Rating,
  type Role,
  type Standing,
} from './profile';

const CARD_FIELDS = [
  'userType',
  'location',
  'latitude',
  'longitude',
  'services',
  'availability',
  'qualifications',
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
