import { LIMITS } from '../../../../shared/values/input/limits';
import { PARTNER_TEXT } from '../../../../shared/words/partner';
import { Headline } from '../../../domain/front-page/headline';
import { PartnerBanner } from '../../../domain/front-page/partner-banner';
import { useConfig } from '../../../session/account';
import { TextArea, TextField } from '../../../ui/fields/text-field';
import { t } from '../../../words/t';
import { LanguageFields } from './language-fields';
import { SettingsForm, type SectionProps } from './settings-form';

export function FrontPageSection({ site }: SectionProps) {
  const { headline, intro, bannerUrl, supportEmail } = site;
  const config = useConfig();
  const bannerText = site.bannerText ?? (config?.partner ? PARTNER_TEXT.id : '');
  return (
    <SettingsForm
      site={site}
      values={{ headline, intro, bannerText, bannerUrl, supportEmail }}
      confirms={['headline']}
      preview={(typed) => (
        <>
          <div className="panel-deep grid gap-4 rounded-card p-6">
            <Headline as="h3" site={{ ...config, ...typed }} />
          </div>
          <PartnerBanner partner={typed.bannerText ? { text: typed.bannerText, url: null } : null} />
        </>
      )}
    >
      {(form) => (
        <>
          <p className="text-sm text-muted">
            {t('Leave the headline or its text empty to keep the built-in one.')}
          </p>
          <LanguageFields
            form={form}
            name="headline"
            label={t('Headline')}
            as={TextField}
            each={(lang) => ({ lang })}
          />
          <LanguageFields
            form={form}
            name="intro"
            label={t('Text under the headline')}
            as={TextArea}
            each={(lang) => ({ lang, rows: 2, maxLength: LIMITS.note })}
          />
          <TextArea
            label={t('Banner text')}
            hint={t('For a partner or an offer. Empty it to hide the banner.')}
            rows={2}
            {...form.field('bannerText')}
          />
          <TextField
            label={t('Banner link')}
            optional
            inputMode="url"
            autoCapitalize="none"
            {...form.field('bannerUrl')}
          />
          <TextField
            label={t('Support email')}
            optional
            hint={t('The front page promises support only when there is one.')}
            inputMode="email"
            autoCapitalize="none"
            {...form.field('supportEmail')}
          />
        </>
      )}
    </SettingsForm>
  );
}
