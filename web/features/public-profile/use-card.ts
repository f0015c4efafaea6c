import { cardOf, type Card } from '../../../shared/domain/people/card';
import { ID_PATTERN } from '../../../shared/values/input/id';
import { useLookupOf, type LookupState } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { useMe } from '../../session/session';

export function useCard(id: string): { card: Card | undefined; lookup: LookupState } {
  const me = useMe();
  const row = useQuery(async (replica) => (await replica.rows('cards').get(id)) ?? null, [id]);
  const possible = ID_PATTERN.test(id);
  const lookup = useLookupOf(row, possible ? { kind: 'person', id } : null);
  // The user's own profile has the edits that are still waiting to be sent.
  return { card: id === me.id ? cardOf(me) : row?.view, lookup: possible ? lookup : 'done' };
}
