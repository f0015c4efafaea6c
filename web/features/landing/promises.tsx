import { CircleCheck } from 'lucide-react';
import { feeWords, isFree } from '../../../shared/words/front-page';
import { useAccount } from '../../session/account';
import { ButtonLink } from '../../ui/button';
import { t } from '../../words/t';

/** Promises only what this installation does. */
export function Promises() {
  const { config, identity } = useAccount();
  const promises = [
    t('Access to all open tasks'),
    t('Unlimited bidding'),
    t('Unlimited task posting'),
    t('Direct messaging inside the app'),
    config?.alerts?.sms && t('SMS notifications'),
    t('Doer profiles, with verified badges and ratings from real jobs'),
    config?.cardPayments && t('Optional card payments, held until the job is complete'),
    t('No subscription'),
    config?.supportEmail && t('Full customer support'),
  ].filter((promise) => typeof promise === 'string');

  return (
    <section className="grid grid-cols-1 gap-x-12 gap-y-6 rounded-sheet bg-brand-soft p-6 sm:p-10 lg:grid-cols-2">
      <div className="grid content-start gap-3">
        <h2 className="text-2xl font-bold text-balance sm:text-3xl">
          {isFree(config) ? t('Free for everyone, forever') : t('What it costs')}
        </h2>
        <p className="text-lg text-pretty">{feeWords(config, t)}</p>
      </div>
      <ul className="grid content-start gap-2.5 lg:row-span-2">
        {promises.map((promise) => (
          <li key={promise} className="flex gap-2.5 font-medium">
            <CircleCheck aria-hidden className="mt-0.5 size-5 text-brand" />
            {promise}
          </li>
        ))}
      </ul>
      {!identity && (
        <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-2 self-end sm:justify-start">
          <ButtonLink to="/signup" className="max-sm:w-full">
            {t('Sign Up FREE')}
          </ButtonLink>
          <p className="text-sm">{t('No credit card required')}</p>
        </div>
      )}
    </section>
  );
}
