import { Columns2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { propertyPath } from '../../../shared/domain/properties/property-path';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { TaskStatusBadges } from '../../domain/tasks/task-status-badges';
import { fullDate } from '../../domain/time/date-labels';
import { DefectGlimpse, DefectList } from '../../domain/work-reports/defect-list';
import { defectCount } from '../../domain/work-reports/item-words';
import { reportPath } from '../../domain/work-reports/report-path';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Link } from '../../ui/link';
import { TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';
import type { PropertyRows } from './read-property';
import { ShowMore } from './show-more';

function Line({ to, title, at, children }: { to: string; title: string; at: number; children: ReactNode }) {
  return (
    <li>
      <Link to={to} className="group flex flex-wrap items-center justify-between gap-x-4 gap-y-1 py-2.5">
        <span className="min-w-0">
          <span dir="auto" className="block font-semibold group-hover:text-brand">
            {title}
          </span>{' '}
          <span className="text-sm text-muted">{fullDate(at)}</span>
        </span>{' '}
        <span className="flex flex-wrap gap-1.5">{children}</span>
      </Link>
    </li>
  );
}

export function OpenDefects({ defects }: PropertyRows) {
  if (!defects.length) return null;
  return (
    <TitledSection
      title={t('Open defects')}
      description={t('Each stays here until a task for it is completed.')}
    >
      {defects.map((job) => (
        <div key={job.agreement.id}>
          <p className="pb-2 text-sm text-muted">
            {job.title} · {fullDate(job.at)}
          </p>
          <DefectList agreement={job.agreement} defects={job.defects}>
            {(item) => <DefectGlimpse item={item} />}
          </DefectList>
        </div>
      ))}
    </TitledSection>
  );
}

export function Jobs({ tasks }: PropertyRows) {
  return (
    <TitledSection
      title={t('Tasks and jobs')}
      description={!tasks.length && t('Nothing has been posted here yet.')}
    >
      {tasks.length > 0 && (
        <ShowMore items={tasks} page={10}>
          {(shown) => (
            <ul className="-my-2 divide-y">
              {shown.map((rows) => (
                <Line
                  key={rows.task.id}
                  to={taskPath(rows.task.id)}
                  title={rows.task.view.title}
                  at={rows.task.view.createdAt}
                >
                  <TaskStatusBadges rows={rows} />
                </Line>
              ))}
            </ul>
          )}
        </ShowMore>
      )}
    </TitledSection>
  );
}

export function Reports({ property, reports }: PropertyRows) {
  if (!reports.length) return null;
  const compare = reports.length > 1 && (
    <ButtonLink variant="secondary" size="sm" icon={Columns2} to={`${propertyPath(property.id)}/compare`}>
      {t('Compare Reports')}
    </ButtonLink>
  );
  return (
    <TitledSection title={t('work::Reports')} aside={compare}>
      <ShowMore items={reports} page={10}>
        {(shown) => (
          <ul className="-my-2 divide-y">
            {shown.map(({ agreement, title, at, report: { defects } }) => (
              <Line key={agreement.id} to={reportPath(agreement)} title={title} at={at}>
                {defects.length > 0 && <Badge tone="warning">{defectCount(defects.length)}</Badge>}
              </Line>
            ))}
          </ul>
        )}
      </ShowMore>
    </TitledSection>
  );
}
