import { createContext, use, type ReactNode } from 'react';
import type { AgreementView } from '../../../../shared/domain/hires/agreement';
import type { Finding } from '../../../../shared/domain/work-reports/finding';
import { findingInput } from '../../../../shared/domain/work-reports/report-inputs';
import type { ReportItem } from '../../../../shared/domain/work-reports/report-item';
import type { WorkReport } from '../../../../shared/domain/work-reports/work-report';
import { jobInput } from '../../../domain/hires/job-parties';
import { itemName } from '../../../domain/work-reports/item-words';
import { useAct } from '../../../mutations/use-send';
import type { DialogControl } from '../../../ui/overlays/use-dialog';

export type DrawDialog = (control: DialogControl) => ReactNode;

/** What every part of the report that is being filled has to know. */
export interface Filling {
  agreement: AgreementView;
  report: WorkReport;
  /** The job has ended, so the report only grows, and nothing that is sent can be taken back. */
  ended: boolean;
  /** Opens a dialog that outlasts the row that asked for it. */
  openDialog: (draw: DrawDialog) => void;
}

export const FillingContext = createContext<Filling | null>(null);

export function useFilling(): Filling {
  const filling = use(FillingContext);
  if (!filling) throw new Error('This is part of a report that is being filled.');
  return filling;
}

/** Waiting and refused work is listed apart from its report, so it says where it belongs. */
export const aboutItem = ({ task }: AgreementView, item: ReportItem) => `${itemName(item)} · ${task.title}`;

/** Resolves to whether the finding was queued. */
export function useSetFinding(): (item: ReportItem, finding: Finding) => Promise<boolean> {
  const { agreement } = useFilling();
  const act = useAct();
  return (item, finding) =>
    act(
      { name: 'proof.save', input: { ...jobInput(agreement), ...findingInput(item, finding) } },
      { about: aboutItem(agreement, item) },
    );
}
