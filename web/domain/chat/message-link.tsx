import { MessageCircle } from 'lucide-react';
import type { ComponentProps } from 'react';
import type { PersonTag } from '../../../shared/domain/people/tag';
import { ButtonLink } from '../../ui/button';
import { t } from '../../words/t';
import { threadPath } from './thread-path';

interface MessageLinkProps extends Omit<ComponentProps<typeof ButtonLink>, 'to'> {
  person: Pick<PersonTag, 'id' | 'absent'>;
  taskId: string;
}

/** Leads to the conversation about a task, unless the person can no longer answer. */
export function MessageLink({ person, taskId, children = t('verb::Message'), ...look }: MessageLinkProps) {
  if (person.absent) return null;
  return (
    <ButtonLink
      variant="secondary"
      size="sm"
      icon={MessageCircle}
      to={threadPath(person.id, taskId)}
      {...look}
    >
      {children}
    </ButtonLink>
  );
}
