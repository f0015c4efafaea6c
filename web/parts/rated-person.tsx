import type { PersonTag } from '../../shared/people/profile';
import { useQuery } from '../data/use-query';
import { PersonLine } from './person-line';

/** Rows of work that is no longer open carry no rating, so it comes from the person's card if the device has it. */
export function RatedPerson({ person }: { person: PersonTag }) {
  const card = useQuery((replica) => replica.rows('cards').get(person.id), [person.id]);
  return <PersonLine person={{ ...person, standing: person.standing ?? card?.view.standing ?? null }} />;
}
