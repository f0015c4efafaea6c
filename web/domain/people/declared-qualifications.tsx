import type { Qualification } from '../../../shared/domain/people/services';
import { Badge } from '../../ui/badge';

export function DeclaredQualifications({ qualifications }: { qualifications: Qualification[] }) {
  if (!qualifications.length) return null;
  return (
    <ul aria-label="Self-declared qualifications" className="flex flex-wrap gap-1.5">
      {qualifications.map((qualification) => (
        <li key={qualification} className="flex">
          <Badge outline>{qualification}</Badge>
        </li>
      ))}
    </ul>
  );
}
