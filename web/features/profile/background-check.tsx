import { maySubmitDocuments } from '../../../shared/domain/people/verification';
import { VerifiedBadge } from '../../domain/people/person-line';
import { VERIFICATION_STATUS_NAMES } from '../../domain/people/profile-words';
import { monthLabel } from '../../domain/time/date-labels';
import { useMe } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Fold } from '../../ui/fold';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';
import { VerificationForm } from './verification-form';

const TONES = { none: 'neutral', pending: 'warning', rejected: 'danger' } as const;

export function BackgroundCheck() {
  const me = useMe();
  const status = me.verificationStatus;
  return (
    <Fold
      id="background-check"
      title={t('Background check')}
      opens={status === 'rejected'}
      status={
        status === 'approved' ? (
          <VerifiedBadge score={me.chekrScore} />
        ) : (
          <Badge tone={TONES[status]}>{t(VERIFICATION_STATUS_NAMES[status])}</Badge>
        )
      }
    >
      {status === 'none' && (
        <p className="text-sm">
          {t('Verified members get a badge, and verified creators can also find limited profiles.')}
        </p>
      )}
      {status === 'pending' && (
        <Notice title={t('An admin will look at your documents')}>
          {t(
            'Only you and admins can open your {count, plural, other {# documents}}. They are deleted after the decision.',
            { count: me.verificationDocuments.length },
          )}
        </Notice>
      )}
      {status === 'approved' && me.chekrLastChecked && (
        <p className="text-muted">
          {t('Approved in {month}. No documents are kept.', { month: monthLabel(me.chekrLastChecked) })}
        </p>
      )}
      {status === 'rejected' && (
        <Notice tone="warning" title={t('It was not approved, and you can try again')}>
          <p dir="auto" className="whitespace-pre-line">
            {me.verificationReason}
          </p>
        </Notice>
      )}
      {maySubmitDocuments(me) && <VerificationForm />}
    </Fold>
  );
}
