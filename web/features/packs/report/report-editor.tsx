import { clsx } from 'clsx';
import { FolderPlus, LayoutTemplate } from 'lucide-react';
import { Suspense, useEffect } from 'react';
import type { AgreementView } from '../../../../shared/domain/hires/agreement';
import { readReport } from '../../../domain/work-reports/read-report';
import { ReportProgress } from '../../../domain/work-reports/report-progress';
import { ShareReportButton } from '../../../domain/work-reports/share-report-button';
import { WaitingBadge } from '../../../mutations/waiting-badge';
import { useQuery } from '../../../queries/use-query';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { SkeletonList } from '../../../ui/loading/skeleton';
import { useDialog } from '../../../ui/overlays/use-dialog';
import { said } from '../../../words/said';
import { t } from '../../../words/t';
import { FillingContext, useFilling, type DrawDialog } from '../filling/filling';
import { usePhotosToCome } from '../photos/intake';
import { RoomNotice, watchRoom } from '../photos/room';
import { Signatures } from '../signing/signatures';
import { AddSectionDialog, AddTemplateDialog } from './add-dialogs';
import { ReportMenu } from './report-menu';
import { Rows } from './section-fold';
import { SectionList } from './section-list';

function ReportCard({ inSections, waiting }: { inSections: boolean; waiting: boolean }) {
  const { report, ended, openDialog } = useFilling();
  const plainTitle = report.counts.items ? t('Checklist') : t('Proof of work');
  const title = inSections || ended ? t('Completion report') : plainTitle;
  return (
    <Card
      flush
      id="report"
      role="region"
      aria-label={title}
      // A row's buttons need all of a phone's width.
      className={clsx(
        'outline-none',
        inSections && 'max-sm:-mx-(--gutter) max-sm:rounded-none max-sm:border-x-0',
      )}
    >
      <div className="flex flex-col gap-2 px-4 pt-3 pb-4 sm:px-6 sm:pt-4">
        <div className="flex items-center gap-2">
          <h2 dir="auto" className="flex-1 text-xl font-bold">
            {report.name ? said(report.name) : title}
          </h2>
          <ReportMenu inSections={inSections} />
        </div>
        <ReportProgress report={report} />
      </div>
      {inSections && <SectionList />}
      <Rows items={inSections ? [report.whole] : report.items} />
      {/* Below the list, so that the badge's coming and going moves nothing under a thumb. */}
      <div className="flex flex-wrap items-center justify-between gap-x-3 border-t px-4 pt-1 pb-3 text-sm text-muted sm:px-6 sm:pb-1">
        <Button
          variant="ghost"
          size="sm"
          icon={inSections ? FolderPlus : LayoutTemplate}
          className="-ms-3"
          onClick={() =>
            openDialog((control) =>
              inSections ? <AddSectionDialog {...control} /> : <AddTemplateDialog {...control} />,
            )
          }
        >
          {inSections ? t('Add Section') : t('Use a Template')}
        </Button>
        <div className="flex min-h-6 items-center max-sm:w-full">
          {waiting ? <WaitingBadge /> : !ended && t('Saved as you go, for the task creator.')}
        </div>
      </div>
    </Card>
  );
}

/** It waits for picked photos, which a PDF would leave out without saying so. */
function Share() {
  const { agreement, report } = useFilling();
  const count = usePhotosToCome(report);
  return count ? (
    <Button variant="secondary" busy>
      {t('{count, plural, one {Adding # photo…} other {Adding # photos…}}', { count })}
    </Button>
  ) : (
    <ShareReportButton agreement={agreement} size="md" />
  );
}

/** A job's report as its doer fills it, on site or in the days after the job has ended. */
export function ReportEditor({ agreement }: { agreement: AgreementView }) {
  const held = useQuery((replica) => readReport(replica, agreement), [agreement.id]);
  const { shown, control, show: openDialog } = useDialog<DrawDialog>();
  const inSections = Boolean(held?.report.sections.some(({ title }) => title));
  // Such a report will take many photos, and the time to make room for them is before the first.
  useEffect(() => {
    if (inSections) void watchRoom(0);
  }, [inSections]);
  if (!held) return <SkeletonList count={1} />;

  const { report, waiting } = held;
  return (
    <FillingContext value={{ agreement, report, ended: agreement.status !== 'live', openDialog }}>
      <RoomNotice />
      <ReportCard inSections={inSections} waiting={waiting.size > 0} />
      <Signatures asked={inSections} />
      {report.items.some(({ filled }) => filled) && <Share />}
      {shown && <Suspense key={shown.key}>{shown.subject(control)}</Suspense>}
    </FillingContext>
  );
}
