import { FileText, Pencil, Plus } from 'lucide-react';
import { useParams, useSearchParams } from 'react-router-dom';
import { latestAgreement, type AgreementView } from '../../../shared/domain/hires/agreement';
import { streetOf, withTown } from '../../../shared/domain/hires/street';
import { packPath, taskPath } from '../../../shared/domain/tasks/task-path';
import { readReport } from '../../domain/work-reports/read-report';
import { ReportBody } from '../../domain/work-reports/report-body';
import { ShareReportButton } from '../../domain/work-reports/share-report-button';
import { takesLateEntries } from '../../domain/work-reports/takes-late-entries';
import { views } from '../../queries/rows';
import { useAwaitedQuery } from '../../queries/use-awaited-query';
import type { Replica } from '../../replica/replica';
import { useFirstSync, useNow, useSession } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { placeName } from '../../words/names';
import { t } from '../../words/t';
import { ReportFacts } from './report-facts';

async function readJob(replica: Replica, taskId: string, agreementId: string | null) {
  const all = views(await replica.rows('agreements').where('view.taskId').equals(taskId).toArray());
  const agreement = latestAgreement(all.filter(({ id }) => !agreementId || id === agreementId));
  if (!agreement) return null;
  const address = (await replica.rows('addresses').get(taskId))?.view;
  const street = streetOf(agreement, address, replica.owner.userId);
  return { agreement, street, held: await readReport(replica, agreement) };
}

function WayToFill({ agreement }: { agreement: AgreementView }) {
  const { userId } = useSession();
  const adding = takesLateEntries(agreement, userId, useNow());
  if (!adding && !(agreement.doerId === userId && agreement.status === 'live')) return null;
  return (
    <ButtonLink variant="secondary" icon={adding ? Plus : Pencil} to={packPath(agreement.taskId)}>
      {adding ? t('Add to Report') : t('Edit Report')}
    </ButtonLink>
  );
}

export function ReportPage() {
  const { id = '' } = useParams();
  const named = useSearchParams()[0].get('agreement');
  const firstSync = useFirstSync();
  const job = useAwaitedQuery((replica) => readJob(replica, id, named), [id, named]);
  const page = {
    title: t('Completion Report'),
    width: 'medium',
    back: { to: taskPath(id), label: t('Back to the Task') },
  } as const;

  if (!job)
    return (
      <Page {...page}>
        {firstSync ? (
          <SkeletonList count={2} />
        ) : (
          <EmptyState
            icon={FileText}
            title={t('No report for this task')}
            text={t('Once somebody is hired, the task creator and the doer can both read it here.')}
          />
        )}
      </Page>
    );

  const { agreement, street, held } = job;
  const { report } = held;
  const { title, location } = agreement.task;
  const blank = report.plain && !report.counts.items && !report.whole.filled && !report.signatures.length;
  return (
    <Page
      {...page}
      subtitle={<bdi className="font-semibold text-ink">{title}</bdi>}
      actions={
        <>
          {!blank && <ShareReportButton agreement={agreement} size="md" />}
          <WayToFill agreement={agreement} />
        </>
      }
    >
      <ReportFacts agreement={agreement} place={street ? withTown(street, location) : placeName(location)} />
      {blank ? (
        <EmptyState icon={FileText} title={t('Nothing is recorded in this report')} />
      ) : (
        <ReportBody key={agreement.id} {...{ agreement, held }} />
      )}
    </Page>
  );
}
