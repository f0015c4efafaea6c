import { Camera, ClockArrowDown } from 'lucide-react';
import type { Agreement } from '../../../shared/domain/hires/agreement';
import { SEVERITIES } from '../../../shared/domain/work-reports/finding';
import type { Counts } from '../../../shared/domain/work-reports/work-report';
import { msg } from '../../../shared/values/words/message';
import { useNow } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Disclosure } from '../../ui/disclosure';
import { t } from '../../words/t';
import { momentLabel } from '../time/date-labels';
import { FindingBadge } from './finding-mark';
import { defectCount, itemName, lackOf } from './item-words';
import type { HeldReport } from './read-report';

const OF_SEVERITY = {
  safety: msg('{count, plural, one {# safety defect} other {# safety defects}}'),
  major: msg('{count, plural, one {# major defect} other {# major defects}}'),
  minor: msg('{count, plural, one {# minor defect} other {# minor defects}}'),
};

const INCOMPLETE = msg(
  '{count, plural, one {# required item is incomplete} other {# required items are incomplete}}',
);

function DefectBadges({ counts }: { counts: Counts }) {
  const unrated = counts.defects - counts.safety - counts.major - counts.minor;
  return (
    <>
      {SEVERITIES.filter((severity) => counts[severity]).map((severity) => (
        <FindingBadge key={severity} finding={severity}>
          {t(OF_SEVERITY[severity], { count: counts[severity] })}
        </FindingBadge>
      ))}
      {unrated > 0 && (
        <FindingBadge finding="defect">
          {unrated < counts.defects
            ? t('{count, plural, one {# other defect} other {# other defects}}', { count: unrated })
            : defectCount(unrated)}
        </FindingBadge>
      )}
    </>
  );
}

export const isBegun = ({ items, signatures }: HeldReport['report']) =>
  items.some(({ filled }) => filled) || signatures.length > 0;

/** Whether the user is to confirm this job, and so has its warnings beside that button. */
export const isToConfirm = ({ status, markedDoneAt, creatorId }: Agreement, userId: string) =>
  status === 'live' && markedDoneAt !== null && creatorId === userId;

/** What nobody should confirm a job without knowing. A sound report shows nothing. */
export function Warnings({ held: { report } }: { held: HeldReport }) {
  const count = report.missing.length;
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      <DefectBadges counts={report.counts} />
      {count > 0 && <Badge outline>{t(INCOMPLETE, { count })}</Badge>}
    </div>
  );
}

/** What was found, the gravest first. */
export function Tally({ counts, defectsListed }: { counts: Counts; defectsListed?: boolean }) {
  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {!defectsListed && <DefectBadges counts={counts} />}
      {!counts.defects && counts.answered > 0 && <Badge>{t('No defects recorded')}</Badge>}
      {counts.photos > 0 && (
        <Badge icon={Camera}>
          {t('{count, plural, one {# photo} other {# photos}}', { count: counts.photos })}
        </Badge>
      )}
    </div>
  );
}

/** Says nothing of work that has yet to leave this device, which has not been received at all. */
export function LateBadge({ held: { report, waiting } }: { held: HeldReport }) {
  const now = useNow();
  if (!report.lateAt || waiting.size) return null;
  return (
    <Badge tone="info" icon={ClockArrowDown}>
      {t('Added to after the job ended, on {date}', { date: momentLabel(report.lateAt, now) })}
    </Badge>
  );
}

/** What was required and is not there. */
export function MissingItems({ held: { report }, counted }: { held: HeldReport; counted?: boolean }) {
  const count = report.missing.length;
  if (!count) return null;
  return (
    <Disclosure
      title={counted ? t('What is missing') : t(INCOMPLETE, { count })}
      className="rounded-control bg-sunken px-3.5 text-sm"
    >
      <ul className="space-y-1.5 pb-1">
        {report.missing.map((item) => (
          <li key={item.id}>
            <bdi>{itemName(item)}</bdi> <span className="text-muted">· {lackOf(item)}</span>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
