import { Copy, MonitorSmartphone } from 'lucide-react';
import { editLogOf } from '../../../shared/domain/edits/edit-log';
import { ConfirmWorkButton } from '../../mutations/confirm-work';
import { useQuery } from '../../queries/use-query';
import { useNow, useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { copyText } from '../../ui/overlays/copy-text';
import { Quote } from '../../ui/quote';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { momentLabel } from '../time/date-labels';

/** The user's own texts, on a task or else on their profile, that lost to a later one from another device. */
export function OtherVersions({ taskId = null, about }: { taskId?: string | null; about: string }) {
  const { userId } = useSession();

  const now = useNow();
  const { id } = editLogOf(userId, taskId);
  const log = useQuery((replica) => replica.rows('editLogs').get(id), [id]);

  return log?.view.others.map(({ id: versionId, label, text, writtenAt }) => (
    <Notice
      key={versionId}
      icon={MonitorSmartphone}
      title={t('Another version: {field}', { field: said(label) })}
      className="print:hidden"
      actions={
        <>
          {isSecureContext && (
            <Button variant="secondary" size="sm" icon={Copy} onClick={() => copyText(text)}>
              {t('Copy Text')}
            </Button>
          )}
          <ConfirmWorkButton
            danger
            allowed
            label={t('Dismiss')}
            look={{ size: 'sm' }}
            title={t('Dismiss this version?')}
            description={t('It will be removed from all your devices for good.')}
            cancelLabel={t('Keep It')}
            work={{ name: 'edit.dismiss', input: { taskId, versionId } }}
            about={about}
          />
        </>
      }
    >
      <p className="mb-2">
        {writtenAt
          ? t(
              'Two of your devices changed this, and the later text stands. The earlier one, from {date}, was:',
              { date: momentLabel(writtenAt, now) },
            )
          : t('Two of your devices changed this, and the later text stands. The earlier one was:')}
      </p>
      <Quote text={text} />
    </Notice>
  ));
}
