import type { FieldProps } from '../../forms/use-form';
import { TextField } from '../../ui/fields/text-field';
import { t } from '../../words/t';

interface ScheduleFieldsProps {
  repeat: string;
  every: FieldProps<string>;
  start: Omit<FieldProps<string>, 'name'> & { label: string };
  until: FieldProps<string>;
}

export function ScheduleFields({ repeat, every, start, until }: ScheduleFieldsProps) {
  return (
    <div className="grid items-start gap-4 sm:grid-cols-3">
      <TextField
        eager
        label={t('Every')}
        inputMode="numeric"
        suffix={repeat === 'weekly' ? t('unit::weeks') : t('unit::months')}
        {...every}
      />
      <TextField eager type="date" {...start} />
      <TextField eager optional type="date" label={t('End date')} {...until} />
    </div>
  );
}
