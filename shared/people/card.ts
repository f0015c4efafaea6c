import { pick } from '../model/fields';
import { standingOf, tagOf, type PersonTag, type Profile, type Standing } from './profile';

const CARD_FIELDS = [
  'userType',
  'location',
  'latitude',
  'longitude',
  'services',
  'availability',
  'qualifications',
  'recentReviews',
  'activeTasks',
  'completedTasks',
  'completedJobs',
  'categories',
  'createdAt',
] as const;

/** A person's public profile, as the directories list it. */
export interface Card extends PersonTag, Pick<Profile, (typeof CARD_FIELDS)[number]> {
  standing: Standing;
}

export function cardOf(profile: Profile): Card {
  return { ...tagOf(profile), ...pick(profile, CARD_FIELDS), standing: standingOf(profile) };
}
