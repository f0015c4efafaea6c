import { Plus } from 'lucide-react';
import { mayPost } from '../../../shared/domain/people/profile';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';

export function NewTaskLink() {
  return (
    mayPost(useMe()) && (
      <ButtonLink to="/post-task" icon={Plus} className="max-sm:w-11">
        <span className="max-sm:sr-only">Post New Task</span>
      </ButtonLink>
    )
  );
}
