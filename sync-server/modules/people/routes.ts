import * as z from 'zod/mini';
import {
  anyPersonAnswer,
  editedProfileAnswer,
  listedPeopleAnswer,
  profileAnswer,
  serviceProfileAnswer,
} from '../../../shared/domain/people/answers';
import { cardOf } from '../../../shared/domain/people/card';
import { editProfile } from '../../../shared/domain/people/mutations';
import { PERSON_NOT_FOUND, personAggregate } from '../../../shared/domain/people/profile';
import { submitVerification } from '../../../shared/domain/people/verification-mutation';
import { remainderOf } from '../../../shared/values/places/remainder';
import { phrase } from '../../../shared/values/words/phrase';
import { fieldsOf, pathId, someOf } from '../../api/inputs';
import { mutationRoutes, type Action } from '../../api/mutation-routes';
import { memberRoute } from '../../api/route';
import { mutateOwn, readOwnProfile, readPerson } from './calls';
import { ownProfile, presentCard, presentPerson, presentProfile, presentServiceProfile } from './present';

const listRoutes = (
  list: 'blocked' | 'favourites',
  address: `GET /${string}`,
  summary: string,
  actions: Action[],
) => [
  memberRoute(address, summary, {
    answer: listedPeopleAnswer,
    handle: async ({ services, userId }) => (await readOwnProfile(services, userId))[list],
  }),
  ...mutationRoutes(
    {
      supplies: ['personId'],
      answer: listedPeopleAnswer,
      locate: ({ params, userId }) => ({
        ids: { personId: pathId(params.id, PERSON_NOT_FOUND) },
        aggregate: personAggregate(userId),
        present: (seen) => ownProfile(seen)[list],
      }),
    },
    actions,
  ),
];

export const peopleRoutes = [
  memberRoute('GET /api/users/:id', 'What you may see of a person', {
    answer: anyPersonAnswer,
    async handle(call) {
      const { seen, name, card } = await readPerson(call);
      if (name.id === call.userId) return presentProfile(ownProfile(seen));
      return card ? presentCard(card) : presentPerson(name);
    },
  }),
  memberRoute('PUT /api/users/profile', 'Edit your profile', {
    body: fieldsOf(editProfile.input),
    answer: editedProfileAnswer,
    handle(call) {
      const { location } = call.body;
      return mutateOwn(call, editProfile, call.body, (profile) => {
        const dropped = typeof location === 'string' && remainderOf(location, call.services.reader.findPlace);
        return {
          ...presentProfile(profile),
          ...(dropped && { notice: phrase('place.town-only') }),
        };
      });
    },
  }),
  memberRoute('PATCH /api/users/privacy', 'Change your privacy', {
    body: someOf(editProfile.input, 'profilePrivacy', 'phonePrivacy'),
    answer: profileAnswer,
    handle(call) {
      const { phonePrivacy, profilePrivacy = phonePrivacy === undefined ? '' : undefined } = call.body;
      return mutateOwn(call, editProfile, { profilePrivacy, phonePrivacy }, presentProfile);
    },
  }),
  memberRoute('PUT /api/users/type', 'Change your type', {
    body: fieldsOf(z.required(someOf(editProfile.input, 'userType').schema)),
    answer: profileAnswer,
    handle: (call) => mutateOwn(call, editProfile, { userType: call.body.userType ?? '' }, presentProfile),
  }),
  memberRoute('POST /api/service-profile', 'Save your services', {
    body: someOf(editProfile.input, 'services', 'availability', 'qualifications'),
    answer: serviceProfileAnswer,
    handle: (call) =>
      mutateOwn(call, editProfile, call.body, (profile) => presentServiceProfile(cardOf(profile))),
  }),
  memberRoute('PUT /api/users/verification', 'Submit ID documents', {
    body: fieldsOf(submitVerification.input),
    answer: profileAnswer,
    handle: (call) => mutateOwn(call, submitVerification, call.body, presentProfile),
  }),
  ...listRoutes('blocked', 'GET /api/blocks', 'The people whom you have blocked', [
    ['POST /api/users/:id/block', 'Block a person', 'person.block'],
    ['DELETE /api/users/:id/block', 'Unblock a person', 'person.unblock'],
  ]),
  ...listRoutes('favourites', 'GET /api/favourites', 'Your favorites', [
    ['POST /api/users/:id/favourite', 'Add a favorite', 'person.favourite'],
    ['DELETE /api/users/:id/favourite', 'Remove a favorite', 'person.unfavourite'],
  ]),
];
