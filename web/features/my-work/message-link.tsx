import { MessageCircle } from 'lucide-react';
import { threadPath } from '../../parts/thread-path';
import { ButtonLink } from '../../ui/button';

export function MessageLink({ personId, taskId }: { personId: string; taskId: string }) {
  return (
    <ButtonLink variant="secondary" size="sm" icon={MessageCircle} to={threadPath(personId, taskId)}>
      Message
    </ButtonLink>
  );
}
