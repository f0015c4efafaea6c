import { Check, MessageSquareWarning } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { can, type TaskAction } from '../../../shared/domain/tasks/lifecycle';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { HeldPayment } from '../../domain/card-payments/held-payment';
import { NextJobCard } from '../../domain/day/next-job-card';
import { PhotoGrid } from '../../domain/files/photo-grid';
import { AbsentNotice } from '../../domain/hires/absent-notice';
import { MarkDoneButton, StartWorkButton } from '../../domain/hires/doer-buttons';
import { NotSentCards } from '../../domain/not-sent/not-sent-card';
import { PackMark } from '../../domain/packs/pack-mark';
import { PayActions } from '../../domain/payments/pay-actions';
import { useJobMoney } from '../../domain/payments/use-job-money';
import { openRequest, type TaskRows } from '../../domain/tasks/task-rows';
import { useWork } from '../../mutations/use-work';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { TitledSection } from '../../ui/titled-section';
import { WrittenText } from '../../ui/written-text';
import { firstNameOf } from '../../words/names';
import { t } from '../../words/t';
import { PackChat } from './pack-chat';
import { PackSite } from './pack-site';
import { PackTerms } from './pack-terms';
import { ReportEditor } from './report/report-editor';

export function PackScreen({ rows, agreement }: { rows: TaskRows; agreement: AgreementView }) {
  const task = rows.task.view;
  const work = useWork({ kind: 'task', id: task.id });
  const may = (action: TaskAction) => can(task, action, agreement.doerId, agreement);
  const money = useJobMoney(agreement);
  const request = openRequest(rows, agreement);
  const finishing = work?.waiting.some(({ name }) => name === 'job.finish');

  return (
    <Page
      title={task.title}
      width="medium"
      back={{ to: taskPath(task.id), label: t('Task Details') }}
      subtitle={<PackMark agreement={agreement} />}
    >
      <AbsentNotice agreement={agreement} />
      {request && (
        <Notice
          tone="warning"
          icon={MessageSquareWarning}
          title={t('{creator} asked for changes', { creator: firstNameOf(agreement.creator) })}
        >
          <WrittenText className="text-lg" text={request.note} />
        </Notice>
      )}
      <PackSite agreement={agreement} address={rows.address?.view} />
      <NotSentCards entries={work?.notSent} />
      <StartWorkButton agreement={agreement} allowed={may('start')} look={{ size: 'lg' }} />
      <HeldPayment agreement={agreement} />
      <ReportEditor agreement={agreement} />
      <MarkDoneButton
        agreement={agreement}
        allowed={may('finish')}
        look={{ size: 'lg', icon: Check, variant: may('start') ? 'secondary' : 'primary' }}
      />
      {agreement.disputedAt ? (
        <Notice tone="warning" title={t('This job is in dispute')}>
          {t('You can still add to the report while it waits for an admin.')}
        </Notice>
      ) : (
        agreement.markedDoneAt && (
          <Notice tone={finishing ? 'warning' : 'success'} title={t('Marked as done')}>
            {finishing
              ? t('Saved on this device. It will send as soon as the server can be reached.')
              : t('You can still add to the report.')}
          </Notice>
        )
      )}
      {money && (
        <div className="grid empty:hidden">
          <PayActions agreement={agreement} money={money} />
        </div>
      )}
      <NextJobCard after={agreement} />
      {task.images.some(({ status }) => status !== 'failed') && (
        <TitledSection title={t('Photos')}>
          <PhotoGrid photos={task.images} label={t('Task images')} />
        </TitledSection>
      )}
      <PackTerms task={task} agreement={agreement} />
      <PackChat agreement={agreement} />
    </Page>
  );
}
