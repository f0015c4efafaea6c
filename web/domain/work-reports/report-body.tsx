import { TriangleAlert } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import type { ReportItem } from '../../../shared/domain/work-reports/report-item';
import type { ReportSection, WorkReport } from '../../../shared/domain/work-reports/work-report';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { buttonClasses } from '../../ui/look/button-classes';
import { ruledClasses } from '../../ui/titled-section';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { DefectList } from './defect-list';
import { ChecklistRecord, DefectPointer, ItemDetails, SectionRecord } from './item-record';
import { defectCount } from './item-words';
import type { HeldReport } from './read-report';
import { LateBadge, MissingItems, Tally } from './report-overview';
import { ReportProgress } from './report-progress';
import { SignatureList } from './signature-list';

interface ReportBodyProps {
  agreement: Pick<Agreement, 'creatorId'>;
  held: HeldReport;
}

/** Fewer sections than this are found by scrolling. */
const LONG_REPORT = 4;

const isSigned = ({ signatures, voidedSignatures }: WorkReport) =>
  signatures.length + voidedSignatures.length > 0;

const recordOf = ({ waiting }: HeldReport, item: ReportItem) => ({
  item,
  waiting: waiting.has(item.entryId),
});

const titleOf = ({ title }: ReportSection) => (title ? said(title) : t('Checklist'));

function goTo(id: string) {
  const part = document.getElementById(id);
  part?.focus({ preventScroll: true });
  part?.scrollIntoView();
}

function Signatures({ held }: { held: HeldReport }) {
  return (
    <SignatureList report={held.report} actions={({ id }) => held.waiting.has(id) && <WaitingBadge />} />
  );
}

/** The whole report of a job that has at most a checklist, to go inside a card. */
export function PlainReport({ agreement, held }: ReportBodyProps) {
  const { report } = held;
  const rest = report.items.filter((item) => item.result !== 'defect' && (item.place > 0 || item.filled));
  return (
    <>
      <ReportProgress report={report} />
      <LateBadge held={held} />
      <DefectList agreement={agreement} defects={report.defects}>
        {(item) => <ItemDetails {...recordOf(held, item)} />}
      </DefectList>
      <ul className="divide-y empty:hidden [ol+&]:border-t [ol+&]:pt-4">
        {rest.map((item) => (
          <ChecklistRecord key={item.id} {...recordOf(held, item)} />
        ))}
      </ul>
      {isSigned(report) && <Signatures held={held} />}
    </>
  );
}

function Part({
  id,
  title,
  aside,
  children,
}: {
  id?: string;
  title: string;
  aside?: ReactNode;
  children: ReactNode;
}) {
  return (
    <section
      id={id}
      tabIndex={-1}
      aria-label={title}
      className={`flex flex-col gap-4 outline-none ${ruledClasses}`}
    >
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1">
        <h2 dir="auto" className="text-lg font-bold">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

function Contents({ sections, idOf }: { sections: ReportSection[]; idOf: (part: { id: string }) => string }) {
  return (
    <div role="group" aria-label={t('Go to a section')} className="flex flex-wrap gap-1.5 print:hidden">
      {sections.map((section) => (
        <button
          key={section.id}
          type="button"
          onClick={() => goTo(idOf(section))}
          className={buttonClasses({ variant: 'secondary', size: 'sm', className: 'font-medium!' })}
        >
          <bdi>{titleOf(section)}</bdi>
          {section.counts.defects > 0 && (
            <>
              <TriangleAlert aria-hidden className="size-4 text-danger" />
              <span className="sr-only">, {defectCount(section.counts.defects)}</span>
            </>
          )}
        </button>
      ))}
    </div>
  );
}

/** A whole report to read, the defects first. It fits any width, and a page can hold several. */
export function ReportBody({ agreement, held }: ReportBodyProps) {
  const prefix = useId();
  const { report } = held;
  const { sections, defects, whole } = report;
  const idOf = ({ id }: { id: string }) => prefix + id;

  if (report.plain)
    return (
      <Card className="flex flex-col gap-4">
        <PlainReport {...{ agreement, held }} />
      </Card>
    );
  return (
    <div className="flex min-w-0 flex-col gap-4 sm:gap-5">
      <Card>
        <Part title={report.name ? said(report.name) : t('Summary')}>
          <ReportProgress report={report} />
          <Tally counts={report.counts} />
          <LateBadge held={held} />
          <MissingItems held={held} />
        </Part>
      </Card>
      {defects.length > 0 && (
        <Part title={t('Defects')}>
          <DefectList {...{ agreement, defects, idOf }}>
            {(item) => <ItemDetails {...recordOf(held, item)} />}
          </DefectList>
        </Part>
      )}
      {whole.filled && whole.result !== 'defect' && (
        <Part title={said(whole.label)} aside={said(whole.findingText)}>
          <div className="flex flex-col gap-2">
            <ItemDetails {...recordOf(held, whole)} />
          </div>
        </Part>
      )}
      {sections.length >= LONG_REPORT && <Contents {...{ sections, idOf }} />}
      {sections.map((section) => (
        <Part
          key={section.id}
          id={idOf(section)}
          title={titleOf(section)}
          aside={
            section.added && (
              <Badge>{section.late ? t('Added after the job ended') : t('Added on site')}</Badge>
            )
          }
        >
          <ul className="divide-y empty:hidden">
            {section.items.map((item) =>
              item.result === 'defect' ? (
                <DefectPointer key={item.id} item={item} onShow={() => goTo(idOf(item))} />
              ) : (
                <SectionRecord key={item.id} {...recordOf(held, item)} />
              ),
            )}
          </ul>
        </Part>
      ))}
      {isSigned(report) && (
        <Part title={t('Signatures')}>
          <Signatures held={held} />
        </Part>
      )}
    </div>
  );
}
