import type { OwnFees } from '../../../shared/domain/accounts/answers';
import { dollars } from '../../domain/money/money-words';
import { useFetched } from '../../queries/use-fetched';
import { useBrandName, useConfig } from '../../session/account';
import { counted } from '../../ui/counted';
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
  return (
    <Notice tone="warning" title={t('Unpaid fees stay owed')}>
      {completed.jobs > 0 &&
        `The fees on your ${counted(completed.jobs, 'completed job')} come to ${dollars(completed.fee)}, less what you have paid. `}
      {awaiting.jobs > 0 &&
        `You will owe ${dollars(awaiting.fee)} on ${counted(awaiting.jobs, 'job')} that may still complete. `}
      Settle with {brand} first{contact && `, at ${contact}`}.
    </Notice>
  );
}
