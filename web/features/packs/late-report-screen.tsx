import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { reportClosesAt } from '../../../shared/domain/work-reports/proof';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { RefusedWork } from '../../domain/not-sent/not-sent-card';
import { momentLabel } from '../../domain/time/date-labels';
import { useNow } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { ReportEditor } from './report/report-editor';

/** What is left of a pack after its job has ended: the report, which can be added to for a while. */
export function LateReportScreen({ agreement }: { agreement: AgreementView }) {
  const now = useNow();

  const completed = agreement.status === 'completed';
  const ending = completed ? t('This job is complete') : t('This job was called off');
  return (
    <Page
      title={agreement.task.title}
      width="medium"
      back={{ to: taskPath(agreement.taskId), label: t('Task Details') }}
    >
      <Notice title={ending}>
        {t('You can add to its report until {date}. The task creator is told.', {
          date: momentLabel(reportClosesAt(agreement) ?? now, now),
        })}{' '}
        {t('What you add is marked as received later, and cannot be changed.')}
      </Notice>
      {completed && (
        <ButtonLink className="sm:self-start" to={taskPath(agreement.taskId)}>
          {t('See Payment and Reviews')}
        </ButtonLink>
      )}
      <RefusedWork taskId={agreement.taskId} />
      <ReportEditor agreement={agreement} />
    </Page>
  );
}
