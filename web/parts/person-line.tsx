import { fullName, type PersonTag } from '../../shared/people/profile';
import { Avatar } from '../ui/avatar';
import { Stars } from '../ui/stars';

export function PersonLine({ person }: { person: PersonTag }) {
  const name = fullName(person);
  return (
    <div className="flex min-w-0 items-center gap-2.5">
      <Avatar name={name} size="sm" />
      <div className="flex min-w-0 flex-wrap items-center gap-x-2">
        <span dir="auto" className="text-sm font-semibold">
          {name}
        </span>
        {person.standing && <Stars value={person.standing.rating} count={person.standing.reviewCount} />}
      </div>
    </div>
  );
}
