import { House } from 'lucide-react';
import { PARTNER_TEXT } from '../../../shared/words/partner';
import { useConfig } from '../../session/account';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';

export function PartnerBanner() {
  const partner = useConfig()?.partner;
  if (!partner) return null;
  return (
    <section
      aria-label={t('Real estate partner')}
      className="flex flex-wrap items-center gap-x-5 gap-y-2 rounded-card bg-accent-soft p-5 sm:px-7"
    >
      <House aria-hidden className="size-8 text-accent-ink" />
      <div className="flex-[1_1_14rem]">
        <p className="text-sm font-semibold text-accent-ink">{t('From our real estate partner')}</p>
        <p className="font-semibold text-pretty">
          {partner.text === PARTNER_TEXT.id ? t(PARTNER_TEXT) : partner.text}
        </p>
      </div>
      {partner.url && (
        <TextLink external standalone to={partner.url}>
          {t('Learn more')}
        </TextLink>
      )}
    </section>
  );
}
