import type { OwnFees } from '../../../shared/domain/accounts/answers';
import { dollars } from '../../domain/money/money-words';
import { useFetched } from '../../queries/use-fetched';
import { useBrandName, useConfig } from '../../session/account';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

/** Asked of the server as the dialog opens, since a job may have completed since this device last heard. */
export function FeesOwed() {
  const { data, error } = useFetched<OwnFees>('/api/account/fees');
  const brand = useBrandName();
  const contact = useConfig()?.supportEmail;
  if (error)
    return (
      <Notice tone="warning" title={t('Your fees could not be checked')}>
        {error}
      </Notice>
    );
  if (!data) return <p className="text-sm text-muted">{t('Checking your fees...')}</p>;

  const { completed, awaiting } = data;
  if (!completed.jobs && !awaiting.jobs) return null;
  const sentences = [
    completed.jobs > 0 &&
      t(
        'The fees on your {count, plural, one {# completed job} other {# completed jobs}} come to {fee}, less what you have paid.',
        { count: completed.jobs, fee: dollars(completed.fee) },
      ),
    awaiting.jobs > 0 &&
      t('You will owe {fee} on {count, plural, one {# job} other {# jobs}} that may still complete.', {
        count: awaiting.jobs,
        fee: dollars(awaiting.fee),
      }),
    contact
      ? t('Settle with {brand} first, at {email}.', { brand, email: contact })
      : t('Settle with {brand} first.', { brand }),
  ];
  return (
    <Notice tone="warning" title={t('Unpaid fees stay owed')}>
      {sentences.filter(Boolean).join(' ')}
    </Notice>
  );
}
