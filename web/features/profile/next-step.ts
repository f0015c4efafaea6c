import { mayBid } from '../../../shared/domain/people/person';
import type { Profile } from '../../../shared/domain/people/profile';
import { msg, type Message } from '../../../shared/values/words/message';

interface Step {
  isDue: (me: Profile) => boolean;
  why: Message;
  action: Message;
  to: string;
}

/** Most worth doing first. */
const STEPS: Step[] = [
  {
    isDue: ({ location }) => !location,
    why: msg('Your town decides which tasks and people are near you.'),
    action: msg('Add Your Town'),
    to: '/profile#town',
  },
  {
    isDue: (me) => mayBid(me) && !me.services.length,
    why: msg('Creators look for doers by service and rate.'),
    action: msg('List Your Services'),
    to: '/profile?tab=doer#services',
  },
  {
    isDue: (me) => me.profilePrivacy === 'public' && !me.picture,
    why: msg('A picture shows people who they are dealing with.'),
    action: msg('Add Picture'),
    to: '/settings#picture',
  },
  {
    isDue: (me) => mayBid(me) && me.profilePrivacy === 'public' && !me.portfolio.length,
    why: msg('Photos show creators what you can do.'),
    action: msg('Show Your Work'),
    to: '/profile?tab=doer#portfolio',
  },
  {
    isDue: (me) => mayBid(me) && me.verificationStatus === 'none',
    why: msg('A background check puts a Verified badge beside your name.'),
    action: msg('Get Verified'),
    to: '/profile?tab=doer#background-check',
  },
];

export const nextStepOf = (me: Profile) => STEPS.find(({ isDue }) => isDue(me));
