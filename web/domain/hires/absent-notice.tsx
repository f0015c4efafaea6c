import { ShieldAlert } from 'lucide-react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { useSession } from '../../session/session';
import { Notice } from '../../ui/notice';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { otherParty } from './job-parties';

/** Warns one party to a live job that the other can no longer act. */
export function AbsentNotice({ agreement }: { agreement: AgreementView }) {
  const { userId } = useSession();
  const other = otherParty(agreement, userId);
  if (agreement.status !== 'live' || other.absent !== 'suspended') return null;
  return (
    <Notice
      tone="danger"
      icon={ShieldAlert}
      title={t('An admin has suspended {name}', { name: fullName(other) })}
    >
      {t('They cannot answer or act on this job.')}{' '}
      {userId === agreement.doerId
        ? t('Think twice before you go to the site or do more work.')
        : t('Think twice before you let them in or pay them.')}
      {!agreement.disputedAt && <> {t('You can call the job off.')}</>}
    </Notice>
  );
}
