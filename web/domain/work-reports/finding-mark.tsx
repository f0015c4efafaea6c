import { clsx } from 'clsx';
import {
  Circle,
  CircleCheckBig,
  CircleDot,
  CircleMinus,
  NotebookPen,
  OctagonAlert,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import { findingText, type Finding } from '../../../shared/domain/work-reports/finding';
import type { ReportItem } from '../../../shared/domain/work-reports/report-item';
import { Badge } from '../../ui/badge';
import type { Tone } from '../../ui/look/tone';
import { said } from '../../words/said';

const LOOKS: Record<Finding, [LucideIcon, Tone, color: string]> = {
  '': [Circle, 'neutral', 'text-muted'],
  done: [CircleCheckBig, 'success', 'text-success'],
  ok: [CircleCheckBig, 'success', 'text-success'],
  na: [CircleMinus, 'neutral', 'text-muted'],
  minor: [TriangleAlert, 'warning', 'text-warning'],
  defect: [TriangleAlert, 'danger', 'text-danger'],
  major: [TriangleAlert, 'danger', 'text-danger'],
  safety: [OctagonAlert, 'danger', 'text-danger'],
};

/** An answer gets no tick, since it may well be "Poor". */
export function FindingIcon({ item: { finding, answer, place } }: { item: ReportItem }) {
  const [found, , color] = LOOKS[finding];
  const Icon = finding ? found : answer ? CircleDot : place ? found : NotebookPen;
  return <Icon aria-hidden className={clsx('mt-0.5 size-5', color)} />;
}

export function FindingBadge({ finding, children }: { finding: Finding; children?: string }) {
  if (!finding) return null;
  const [icon, tone] = LOOKS[finding];
  return (
    <Badge tone={tone} icon={icon} className={clsx(finding === 'safety' && 'bg-danger! text-on-danger!')}>
      {children ?? said(findingText(finding))}
    </Badge>
  );
}
