import { MessageCircle } from 'lucide-react';
import type { PersonTag } from '../../../shared/domain/people/tag';
import { threadPath } from '../../domain/chat/thread-path';
import { ButtonLink } from '../../ui/button';

export function MessageLink({ person, taskId }: { person: PersonTag; taskId: string }) {
  if (person.absent) return null;
  return (
    <ButtonLink variant="secondary" size="sm" icon={MessageCircle} to={threadPath(person.id, taskId)}>
      Message
    </ButtonLink>
  );
}
