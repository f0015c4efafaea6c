import { CloudUpload } from 'lucide-react';
import { Badge } from '../ui/badge';

export function WaitingBadge() {
  return (
    <Badge tone="warning" icon={CloudUpload}>
      Waiting to send
    </Badge>
  );
}
