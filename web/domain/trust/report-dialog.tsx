import { REPORT_REASONS, type ReportKind } from '../../../shared/domain/trust/report';
import { LIMITS } from '../../../shared/values/input/limits';
import { WorkFormDialog } from '../../mutations/work-form-dialog';
import { SelectField } from '../../ui/fields/select-field';
import { TextArea } from '../../ui/fields/text-field';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { choicesOf } from '../../words/terms';
import { REPORT_TITLES } from './report-titles';

export interface ReportTarget {
  kind: ReportKind;
  targetId: string;
  /** The task of a question or an answer. */
  taskId?: string;
  /** The title or name that it concerns. */
  about: string;
}

export function ReportDialog({ kind, targetId, taskId, about, ...control }: ReportTarget & DialogControl) {
  return (
    <WorkFormDialog
      {...control}
      name="report.submit"
      subject={`${kind}:${targetId}`}
      about={about}
      title={t(REPORT_TITLES[kind])}
      description={t('Only admins see a report and who made it. If anyone is in danger, call 911 first.')}
      submitLabel={t('Send Report')}
      start={{ reason: '', details: '' }}
      inputFor={(values) => ({ kind, targetId, taskId, ...values })}
    >
      {({ field }) => (
        <>
          <SelectField<string> label={t('Reason')} options={choicesOf(REPORT_REASONS)} {...field('reason')} />
          <TextArea label={t('Details')} optional maxLength={LIMITS.reason} {...field('details')} />
        </>
      )}
    </WorkFormDialog>
  );
}
