import type { FieldProps } from '../../ui/fields/field';
import type { Option } from '../../ui/fields/option';
import { ChoiceChips } from '../../ui/fields/radios';
import { t } from '../../words/t';
import { shownText } from './outline-words';
import type { HeldTemplate } from './use-templates';

interface TemplatePickerProps extends FieldProps {
  /** From `useTemplates`. */
  templates: HeldTemplate[];
  /** A template's id, the value of one of `more`, or empty for none. */
  value: string;
  onChange: (value: string, template: HeldTemplate | undefined) => void;
  /** Choices to offer after the templates. */
  more?: Option[];
}

/** One tap chooses a template, or none. */
export function TemplatePicker({ templates, onChange, more = [], ...field }: TemplatePickerProps) {
  const options = templates.map(({ id, name }) => ({ value: id, label: shownText(name) }));
  return (
    <ChoiceChips<string>
      {...field}
      options={[{ value: '', label: t('template::None') }, ...options, ...more]}
      onChange={(value) =>
        onChange(
          value,
          templates.find(({ id }) => id === value),
        )
      }
    />
  );
}
