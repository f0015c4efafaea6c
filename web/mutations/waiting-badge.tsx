import { CloudUpload } from 'lucide-react';
import { Badge } from '../ui/badge';
import { t } from '../words/t';

export function WaitingBadge() {
  return (
    <Badge tone="warning" icon={CloudUpload}>
      {t('Waiting to send')}
    </Badge>
  );
}
