import { fullName } from '../../../shared/domain/people/person';
import { USER_TYPE_NAMES, type Profile } from '../../../shared/domain/people/profile';
import { Badge } from '../../ui/badge';

export function AccountSummary({ me }: { me: Profile }) {
  return (
    <div className="min-w-0">
      <p dir="auto" className="font-semibold">
        {fullName(me)}
      </p>
      <p className="text-sm text-muted">{me.email}</p>
      {me.onboarded && (
        <Badge tone="brand" className="mt-2">
          {USER_TYPE_NAMES[me.userType]}
        </Badge>
      )}
    </div>
  );
}
