import type { ComponentType } from 'react';
import type { ByLanguage } from '../../../../shared/values/site/by-language';
import { languageName } from '../../../../shared/values/words/language-name';
import type { Form } from '../../../forms/use-form';
import type { ControlProps } from '../../../ui/fields/field';
import { LANGUAGES } from '../../../words/language';
import { locale, t } from '../../../words/t';

interface LanguageFieldsProps<Name extends string, More> {
  form: Pick<Form<Record<Name, ByLanguage>>, 'field' | 'errorAt'>;
  name: Name;
  label: string;
  as: ComponentType<ControlProps<string> & More>;
  /** Further props of a language's box. */
  each: (language: string) => More;
}

/** A box for each of the app's languages. */
export function LanguageFields<Name extends string, More>(props: LanguageFieldsProps<Name, More>) {
  const { form, name, label, as: Box, each } = props;
  const { value, onChange, error, ...field } = form.field(name);
  return LANGUAGES.map((language, at) => (
    <Box
      key={language}
      {...each(language)}
      {...field}
      name={`${name}.${language}`}
      label={t('{label} ({language})', { label, language: languageName(language, locale()) })}
      error={form.errorAt(`${name}.${language}`) ?? (at ? undefined : error)}
      value={value[language] ?? ''}
      onChange={(text) => onChange({ ...value, [language]: text })}
    />
  ));
}
