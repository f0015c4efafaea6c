import { BadgeCheck } from 'lucide-react';
import { Badge } from '../../ui/badge';

/** Filled, since an admin has checked it, where a self-declared qualification is outlined. */
export function VerifiedBadge({ score = null }: { score?: number | null }) {
  return (
    <Badge tone="success" icon={BadgeCheck}>
      Verified{score !== null && ` · Score ${score}`}
    </Badge>
  );
}
