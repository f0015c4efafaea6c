import { cardAs } from '../../../shared/domain/people/card';
import type { PersonTag, Role } from '../../../shared/domain/people/tag';
import { useQuery } from '../../queries/use-query';
import { PersonLine } from './person-line';

/** Rows of work that is no longer open carry no rating, so it comes from the person's card if the device has it. */
export function RatedPerson({ person, as = 'creator' }: { person: PersonTag; as?: Role }) {
  const card = useQuery((replica) => replica.rows('cards').get(person.id), [person.id]);
  const standing = person.standing ?? (card ? cardAs(as, card.view).standing : null);
  return <PersonLine person={{ ...person, standing }} />;
}
