import { useParams } from 'react-router-dom';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { useTaskRows } from '../../domain/tasks/task-rows';
import { takesLateEntries } from '../../domain/work-reports/takes-late-entries';
import { useNow, useSession } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { LateReportScreen } from './late-report-screen';
import { PackScreen } from './pack-screen';
import { Redirect } from '../../ui/browser/redirect';

export function PackPage() {
  const { id = '' } = useParams();
  const { userId, connection } = useSession();
  // The job may end while someone is signing.
  const rows = useHeldUnderDialog(useTaskRows(id));
  const now = useNow();
  const agreement = rows?.agreement;

  if (rows && agreement?.status === 'live' && agreement.doerId === userId)
    return <PackScreen key={agreement.id} rows={rows} agreement={agreement} />;
  const ended = rows?.agreements.find((one) => takesLateEntries(one, userId, now));
  if (rows && ended) return <LateReportScreen key={ended.id} agreement={ended} />;

  // The job may have been won since this device last pulled.
  if (rows === undefined || (!agreement && (connection === 'connecting' || connection === 'slow'))) {
    return (
      <Page title={t('Job Pack')} width="medium" back={{ to: taskPath(id), label: t('Task Details') }}>
        <SkeletonList count={2} />
      </Page>
    );
  }
  // The task's page has the report of a job that has ended, and tells anyone else where the task stands.
  return <Redirect to={taskPath(id)} />;
}
