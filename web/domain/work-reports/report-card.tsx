import { FileText, PenLine, Plus } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { packPath } from '../../../shared/domain/tasks/task-path';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { TitledSection } from '../../ui/titled-section';
import { WrittenText } from '../../ui/written-text';
import { fullName } from '../../words/names';
import { rich } from '../../words/rich';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { momentLabel } from '../time/date-labels';
import { DefectGlimpse, DefectList } from './defect-list';
import { LeftNotes } from './left-notes';
import type { HeldReport } from './read-report';
import { PlainReport } from './report-body';
import { isBegun, isToConfirm, LateBadge, MissingItems, Tally } from './report-overview';
import { reportPath } from './report-path';
import { ReportProgress } from './report-progress';
import { changedSince } from './signature-list';
import { takesLateEntries } from './takes-late-entries';

const DEFECTS_SHOWN = 3;

interface ReportCardProps {
  agreement: AgreementView;
  held: HeldReport;
  /** The task has moved on from this agreement, so the title says whose report it is. */
  earlier?: boolean;
}

/** What a reader must know of a report that is too long for the task's page. */
function Summary({ agreement, held }: ReportCardProps) {
  const now = useNow();
  const warned = isToConfirm(agreement, useSession().userId);
  const { report } = held;
  const { name, defects, whole, signatures } = report;
  const more = defects.length - DEFECTS_SHOWN;
  return (
    <>
      {name && (
        <p dir="auto" className="-mt-3.5 text-sm text-muted">
          {said(name)}
        </p>
      )}
      <ReportProgress report={report} />
      <Tally counts={report.counts} defectsListed />
      <DefectList agreement={agreement} defects={defects.slice(0, DEFECTS_SHOWN)}>
        {(item) => <DefectGlimpse item={item} />}
      </DefectList>
      <div className="flex flex-col gap-3 border-t pt-4 empty:hidden">
        {more > 0 && (
          <p className="font-semibold">
            {t(
              '{more, plural, one {# more defect is in the full report.} other {# more defects are in the full report.}}',
              { more },
            )}
          </p>
        )}
        {whole.result !== 'defect' && <WrittenText className="line-clamp-4" text={whole.note} />}
        {(agreement.markedDoneAt ?? agreement.endedAt) && <MissingItems held={held} counted={warned} />}
        {signatures.map(({ id, name: signer, signedAt, changes }) => (
          <p key={id} className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-muted">
            <span>
              {rich('Signed by {name}, {date}', {
                name: <bdi>{signer}</bdi>,
                date: momentLabel(signedAt, now),
              })}
            </span>
            {changes.length > 0 && (
              <Badge tone="warning" icon={PenLine}>
                {changedSince(changes.length)}
              </Badge>
            )}
          </p>
        ))}
        <LateBadge held={held} />
        {held.waiting.size > 0 && <WaitingBadge />}
      </div>
    </>
  );
}

/** A job's report on its task's page, once the doer has handed it in. The creator sees it grow. */
export function ReportCard({ agreement, held, earlier }: ReportCardProps) {
  const { userId } = useSession();
  const adding = takesLateEntries(agreement, userId, useNow());
  const { report } = held;
  const hired = agreement.doerId === userId;
  const working = hired && agreement.status === 'live';
  const expected = report.counts.items > 0 && agreement.status !== 'called-off';
  const begun = isBegun(report);
  const reported = (expected || begun) && !(working && !agreement.markedDoneAt);
  const title =
    earlier && !hired ? t('Report from {doer}', { doer: fullName(agreement.doer) }) : t('Completion report');
  const Report = report.plain ? PlainReport : Summary;

  return (
    <>
      {hired && !working && !adding && <LeftNotes agreementId={agreement.id} />}
      {(reported || adding) && (
        <TitledSection title={title}>
          {reported ? <Report {...{ agreement, held }} /> : <ReportProgress report={report} />}
          <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow">
            {reported && (begun || !report.plain) && (
              <ButtonLink variant="secondary" size="sm" icon={FileText} to={reportPath(agreement)}>
                {report.plain ? t('Open Report') : t('Open Full Report')}
              </ButtonLink>
            )}
            {(adding || working) && (
              <ButtonLink variant="secondary" size="sm" icon={Plus} to={packPath(agreement.taskId)}>
                {t('Add to Report')}
              </ButtonLink>
            )}
          </div>
        </TitledSection>
      )}
    </>
  );
}
