import * as z from 'zod/mini';
import { together } from '../../kernel/effects';
import { defineMutation } from '../../kernel/mutation';
import { id } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { invalid, isRefused, refuse } from '../../values/refusals/refusal';
import { phrase } from '../../values/words/phrase';
import { editLogOf } from '../edits/edit-log';
import { Merge } from '../edits/merge';
import { ACCOUNT_DELETED, YOU_BLOCKED } from './dealings';
import { fullName, hasBlocked } from './person';
import { actorOf, PERSON_NOT_FOUND, personAggregate, type Profile } from './profile';
import { personIn, tagIn } from './tag';

/** The two lists of people that a profile keeps, which only its owner sees. */
const LISTS = {
  blocked: {
    self: phrase('person.block-self'),
    full: phrase('person.blocks-full', { max: LIMITS.blocked }),
  },
  favourites: {
    self: phrase('person.favourite-self'),
    full: phrase('person.favourites-full', { max: LIMITS.favourites }),
  },
};

type List = keyof typeof LISTS;

const input = z.object({ personId: id('personId') });

const without = (people: Profile[List], personId: string) => people.filter((one) => one.id !== personId);

export const unlisted = (profile: Profile, personId: string): Profile => ({
  ...profile,
  blocked: without(profile.blocked, personId),
  favourites: without(profile.favourites, personId),
});

/** Nobody is on both lists. */
const addingTo = (list: List) =>
  defineMutation({
    input,
    scope: ({ personId }, actorId) => ({
      writes: [personAggregate(actorId), editLogOf(actorId, null)],
      reads: [personAggregate(personId)],
    }),
    decide(rows, { personId }, context) {
      const me = actorOf(rows, context);
      if (isRefused(me)) return me;
      if (personId === me.id) return invalid({ personId: LISTS[list].self });
      const merge = new Merge(rows, null, context);
      if (!merge.isLatest(`${list}:${personId}`) || me[list].some((one) => one.id === personId))
        return merge.effects;
      if (hasBlocked(me, personId)) return YOU_BLOCKED;
      const person = personIn(rows, personId);
      if (!person && !context.partial) return PERSON_NOT_FOUND;
      if (person?.absent === 'deleted') return ACCOUNT_DELETED;
      if (me[list].length >= LIMITS[list]) return refuse('conflict', LISTS[list].full);
      const added = { id: personId, name: fullName(person ?? tagIn(rows, personId)) };
      return together(merge.effects, {
        changes: { profiles: [{ ...unlisted(me, personId), [list]: [...me[list], added] }] },
      });
    },
  });

const removingFrom = (list: List) =>
  defineMutation({
    input,
    scope: (_, actorId) => ({ writes: [personAggregate(actorId), editLogOf(actorId, null)] }),
    decide(rows, { personId }, context) {
      const me = actorOf(rows, context);
      if (isRefused(me)) return me;
      const merge = new Merge(rows, null, context);
      const profiles = merge.isLatest(`${list}:${personId}`)
        ? [{ ...me, [list]: without(me[list], personId) }]
        : [];
      return together(merge.effects, { changes: { profiles } });
    },
  });

export const PEOPLE_LIST_MUTATIONS = {
  'person.block': addingTo('blocked'),
  'person.unblock': removingFrom('blocked'),
  'person.favourite': addingTo('favourites'),
  'person.unfavourite': removingFrom('favourites'),
};
