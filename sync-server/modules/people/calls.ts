import { PERSON_NOT_FOUND, personAggregate, type Profile } from '../../../shared/domain/people/profile';
import type { Mutation } from '../../../shared/kernel/mutation';
import { viewsOf } from '../../../shared/kernel/names';
import { pathId } from '../../api/inputs';
import { mutateAs } from '../../api/mutation-routes';
import type { Call } from '../../api/route';
import { found } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';
import { ownProfile } from './present';

/** Answers with the caller's profile after the change. */
export const mutateOwn = <Answer>(
  call: Call,
  mutation: Mutation<unknown>,
  input: object,
  present: (profile: Profile) => Answer,
) =>
  mutateAs(call, mutation, input, {
    aggregate: personAggregate(call.userId),
    present: (seen) => present(ownProfile(seen)),
  });

export async function readPerson({ services: { reader }, userId, params }: Call) {
  const seen = await reader.see(userId, [personAggregate(pathId(params.id, PERSON_NOT_FOUND))]);
  return { seen, name: found(viewsOf(seen, 'names')[0], PERSON_NOT_FOUND), card: viewsOf(seen, 'cards')[0] };
}

export const readOwnProfile = async ({ reader }: Services, id: string) =>
  ownProfile(await reader.see(id, [personAggregate(id)]));
