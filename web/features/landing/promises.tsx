import { CircleCheck } from 'lucide-react';
import { feeWords } from '../../domain/money/money-words';
import { useConfig } from '../../session/account';
import { ButtonLink } from '../../ui/button';
import { t } from '../../words/t';

/** Promises only what this installation does. */
export function Promises() {
  const config = useConfig();
  const promises = [
    t('Access to all open tasks'),
    t('Unlimited bidding'),
    t('Unlimited task posting'),
    t('Direct messaging inside the app'),
    config?.alerts?.sms && t('SMS notifications'),
    t('Doer profiles, with verified badges and ratings from real jobs'),
    config?.cardPayments && t('Optional card payments, held until the job is complete'),
    config?.cardPayments ? t('No subscription') : t('No subscription and no credit card'),
    config?.feePercent === 0 && t('No platform fees'),
    config?.supportEmail && t('Full customer support'),
  ].filter((promise) => typeof promise === 'string');

  return (
    <section className="grid grid-cols-1 gap-x-12 gap-y-6 rounded-sheet bg-brand-soft p-6 sm:p-10 lg:grid-cols-2">
      <div className="grid content-start gap-3">
        <h2 className="text-2xl font-bold text-balance sm:text-3xl">
          {config?.feePercent === 0 ? t('Free for everyone, forever') : t('Free to join, post and bid')}
        </h2>
        <p className="text-lg text-pretty">{feeWords(config)}</p>
      </div>
      <ul className="grid content-start gap-2.5 lg:row-span-2">
        {promises.map((promise) => (
          <li key={promise} className="flex gap-2.5 font-medium">
            <CircleCheck aria-hidden className="mt-0.5 size-5 text-brand" />
            {promise}
          </li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2 self-end *:max-sm:grow">
        <ButtonLink to="/browse">{t('Browse Tasks')}</ButtonLink>
        <ButtonLink variant="secondary" to="/browse-doers">
          {t('Browse Doers')}
        </ButtonLink>
        <ButtonLink variant="secondary" to="/post-task">
          {t('Post a Task')}
        </ButtonLink>
      </div>
    </section>
  );
}
