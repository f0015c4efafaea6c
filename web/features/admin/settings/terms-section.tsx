import { MAX_LEGAL_LENGTH, LEGAL_TEXTS } from '../../../../shared/domain/site/legal-text';
import { inLanguage } from '../../../../shared/values/site/by-language';
import { ENGLISH } from '../../../../shared/values/words/message';
import { LEGAL_TITLES } from '../../../../shared/words/legal';
import { LegalBody } from '../../../domain/terms/legal-body';
import { Card } from '../../../ui/card';
import { TextArea } from '../../../ui/fields/text-field';
import { Notice } from '../../../ui/notice';
import { t } from '../../../words/t';
import { LanguageFields } from './language-fields';
import { SettingsForm, type SectionProps } from './settings-form';

export function TermsSection({ site }: SectionProps) {
  const { terms, privacy, termsVersion: version } = site;
  return (
    <SettingsForm
      site={site}
      values={{ terms, privacy }}
      preview={(typed) =>
        LEGAL_TEXTS.map((name) => (
          <Card key={name}>
            <h3 className="mb-2 text-lg font-bold">{t(LEGAL_TITLES[name])}</h3>
            {inLanguage(typed[name], ENGLISH) ? (
              <div
                tabIndex={0}
                role="group"
                aria-label={t(LEGAL_TITLES[name])}
                className="max-h-80 overflow-y-auto"
              >
                <LegalBody texts={typed[name]} level={4} />
              </div>
            ) : (
              <p className="text-muted">{t('This has not been published')}</p>
            )}
          </Card>
        ))
      }
    >
      {(form) => (
        <>
          <p className="text-sm text-muted">
            {t(
              'Start a line with # for a heading. Where a language is left empty, its readers get your English.',
            )}
          </p>
          {LEGAL_TEXTS.map((name) => (
            <LanguageFields
              key={name}
              form={form}
              name={name}
              label={t(LEGAL_TITLES[name])}
              as={TextArea}
              each={(lang) => ({ lang, rows: 4, maxLength: MAX_LEGAL_LENGTH })}
            />
          ))}
          <Notice tone="neutral">
            {t('Saving a change publishes version {version}, and asks every member to accept it.', {
              version: version + 1,
            })}
          </Notice>
        </>
      )}
    </SettingsForm>
  );
}
