import { ArrowLeft, ChevronRight } from 'lucide-react';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { PersonMenu } from '../../domain/trust/person-menu';
import { Link } from '../../ui/link';
import { iconButtonClasses } from '../../ui/look/button-classes';
import { t } from '../../words/t';
import type { Heading } from './use-heading';

interface ThreadHeaderProps {
  heading: Heading | undefined;
  taskId: string | null;
}

export function ThreadHeader({ heading, taskId }: ThreadHeaderProps) {
  return (
    <div className="relative flex min-h-16 shrink-0 items-center gap-3 border-b bg-surface ps-1 pe-4 md:px-5 md:py-3">
      <Link
        to="/messages"
        aria-label={t('Back to conversations')}
        className={iconButtonClasses('ghost', '-me-2 md:hidden')}
      >
        <ArrowLeft aria-hidden className="size-5" />
      </Link>
      <PersonAvatar pictureId={heading?.pictureId} name={heading?.name ?? ''} />
      {heading && (
        <div className="relative flex min-h-11 min-w-0 flex-col items-start justify-center">
          <h2 dir="auto" className="max-w-full truncate text-lg/6 font-bold">
            {heading.name ?? t('New conversation')}
          </h2>
          {taskId && (
            <Link
              to={taskPath(taskId)}
              className="flex min-h-6 max-w-full items-center rounded-sm text-sm font-semibold text-brand after:absolute after:inset-0 hover:underline"
            >
              <span dir="auto" className="truncate">
                {heading.taskTitle ?? t('View task')}
              </span>
              <ChevronRight aria-hidden className="size-4" />
            </Link>
          )}
        </div>
      )}
      {heading?.name && heading.personId && (
        <div className="ms-auto -me-3">
          <PersonMenu personId={heading.personId} name={heading.name} withProfile />
        </div>
      )}
    </div>
  );
}
