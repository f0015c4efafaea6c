import { useMe } from '../../session/session';
import { TextField, type TextFieldProps } from '../../ui/fields/text-field';
import { t } from '../../words/t';

/** The one name that is on invoices and, if they choose, on the profile. */
export function BusinessNameField({
  hint,
  ...field
}: Omit<TextFieldProps, 'label' | 'hint'> & { hint: string }) {
  const { businessName, licenses } = useMe();
  const endsChecks = businessName && licenses.some(({ check }) => check === 'checked');
  return (
    <TextField
      optional
      label={t('Business name')}
      autoComplete="organization"
      hint={
        endsChecks
          ? `${hint} ${t('After a change of name, an admin checks your licenses and insurance again.')}`
          : hint
      }
      {...field}
    />
  );
}
