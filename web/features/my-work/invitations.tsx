import { Lock } from 'lucide-react';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { isDue } from '../../../shared/domain/tasks/timers';
import { readInvitations } from '../../domain/attention/held';
import { PricedTitle } from '../../domain/money/priced-title';
import { PersonLine } from '../../domain/people/person-line';
import { TaskMeta } from '../../domain/tasks/task-meta';
import { momentLabel } from '../../domain/time/date-labels';
import { newestFirst } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Section } from '../../ui/section';
import { t } from '../../words/t';

export function Invitations() {
  const invitations = useQuery(readInvitations, []);
  const now = useNow();
  if (!invitations?.length) return null;
  return (
    <Section title={t('Invitations')} description={t('Tasks offered to you alone.')} className="mb-2">
      <ul aria-label={t('Invitations')} className="flex flex-col gap-4">
        {newestFirst(invitations).map(({ view: task }) => (
          <Card
            key={task.id}
            as="li"
            aria-label={t('Invitation: {title}', { title: task.title })}
            className="flex flex-col gap-3"
          >
            <Badge tone="accent" icon={Lock}>
              {!task.offerEndsAt
                ? t('task::Private')
                : isDue(task.offerEndsAt, now)
                  ? t('Your time ran out')
                  : t('Yours until {date}', { date: momentLabel(task.offerEndsAt, now) })}
            </Badge>
            <div>
              <PricedTitle amount={task.budget}>
                <h3 dir="auto">{task.title}</h3>
              </PricedTitle>
              <TaskMeta task={task} className="mt-1" />
            </div>
            <div className="flex flex-wrap items-center justify-between gap-3">
              <PersonLine person={task.creator} />
              <ButtonLink variant="secondary" size="sm" className="max-sm:w-full" to={taskPath(task.id)}>
                {t('View Invitation')}
              </ButtonLink>
            </div>
          </Card>
        ))}
      </ul>
    </Section>
  );
}
