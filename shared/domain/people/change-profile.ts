import type { Effects } from '../../kernel/mutation';
import { tagOf, type Profile } from './profile';

/** What the rows of other aggregates show of a person, or depend on. */
const embedded = (profile: Profile) => JSON.stringify([tagOf(profile), profile.status]);

/** Other people's rows embed a person's tag, and are published again when it changes. */
export function changeProfile(before: Profile, after: Profile): Effects {
  return {
    changes: { profiles: [after] },
    events: embedded(before) === embedded(after) ? [] : [{ type: 'person-changed', personId: after.id }],
  };
}
