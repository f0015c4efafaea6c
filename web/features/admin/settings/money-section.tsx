import { MONEY_FIELDS } from '../../../../shared/domain/site/money';
import { splitFee } from '../../../../shared/values/money/money';
import { PAYMENT_METHODS } from '../../../../shared/values/money/payment';
import { feeWords } from '../../../../shared/words/front-page';
import { FeeRow } from '../../../domain/bids/offer-details';
import { useConfig } from '../../../session/account';
import { Card } from '../../../ui/card';
import { DescriptionList, FactRow } from '../../../ui/description-list';
import { ChipGroup } from '../../../ui/fields/chip-group';
import { TextField } from '../../../ui/fields/text-field';
import { Notice } from '../../../ui/notice';
import { TextLink } from '../../../ui/text-link';
import { formatExactMoney } from '../../../words/formats';
import { t } from '../../../words/t';
import { choicesOf, termNames } from '../../../words/terms';
import { SettingsForm, type SectionProps } from './settings-form';

const EXAMPLE = 200_00;

function MoneyPreview({ feePercent, methods }: { feePercent: number; methods: string[] }) {
  const config = useConfig();
  const { fee, receives } = splitFee(EXAMPLE, feePercent);
  return (
    <Card className="flex flex-col gap-4">
      <p>{feeWords(config && { ...config, feePercent }, t)}</p>
      <DescriptionList className="rounded-2xl bg-sunken px-4 py-3 text-sm">
        <FactRow label={t('Bid amount')}>{formatExactMoney(EXAMPLE)}</FactRow>
        <FeeRow percent={feePercent} fee={fee} />
        <FactRow label={t('You receive')}>{formatExactMoney(receives)}</FactRow>
      </DescriptionList>
      <p className="text-sm text-muted">{termNames('paymentMethod', methods).join(' · ')}</p>
    </Card>
  );
}

export function MoneySection({ site }: SectionProps) {
  const takesCards = useConfig()?.cardPayments;
  return (
    <SettingsForm
      site={site}
      values={{ feePercent: String(site.feePercent), paymentMethods: site.paymentMethods }}
      confirms={['feePercent', 'paymentMethods']}
      preview={(typed) => (
        <MoneyPreview
          feePercent={MONEY_FIELDS.feePercent.safeParse(typed.feePercent).data ?? site.feePercent}
          methods={typed.paymentMethods}
        />
      )}
    >
      {(form) => (
        <>
          <TextField
            eager
            label={t('Platform fee')}
            suffix="%"
            inputMode="decimal"
            hint={t('A higher fee applies to new bids only. Jobs already agreed keep their own.')}
            {...form.field('feePercent')}
          />
          <TextLink standalone to="?tab=fees" className="-my-2 self-start">
            {t('How fees are paid')}
          </TextLink>
          <ChipGroup
            label={t('Payment methods')}
            hint={t('These are offered wherever people say how they pay each other.')}
            options={choicesOf(PAYMENT_METHODS)}
            addLabel={t('Another method')}
            {...form.field('paymentMethods')}
          />
          <Notice tone="neutral">
            {takesCards
              ? t('Card payments are on, and are held until a job is complete.')
              : t(
                  'To hold card payments too, set STRIPE_SECRET_KEY and STRIPE_WEBHOOK_SECRET on the server.',
                )}
          </Notice>
        </>
      )}
    </SettingsForm>
  );
}
