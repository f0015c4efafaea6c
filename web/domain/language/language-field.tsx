import { languageName } from '../../../shared/values/words/language-name';
import { SelectField } from '../../ui/fields/select-field';
import { toast } from '../../ui/overlays/toast';
import { LANGUAGES, pickLanguage } from '../../words/language';
import { language, t } from '../../words/t';

/** In its own words, so that someone who cannot read the page can find it. */
const ownName = (name: string) => languageName(name, name);

export const otherLanguages = () =>
  LANGUAGES.filter((name) => name !== language()).map((value) => ({ value, label: ownName(value) }));

export function changeLanguage(name: string): void {
  pickLanguage(name).catch(() =>
    toast({
      tone: 'danger',
      title: t('That language could not be downloaded'),
      description: t('Try again when you have a connection.'),
    }),
  );
}

export function LanguageField({ hideLabel }: { hideLabel?: boolean }) {
  return (
    <SelectField
      label={t('Language')}
      hideLabel={hideLabel}
      options={LANGUAGES.map((value) => ({ value, label: ownName(value) }))}
      value={language()}
      onChange={changeLanguage}
    />
  );
}
