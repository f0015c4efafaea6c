import { TIMEFRAMES } from '../../../shared/values/time/timeframes';
import { dayIn } from '../../../shared/values/time/zones';
import type { FieldProps } from '../../forms/use-form';
import { useNow } from '../../session/session';
import { ChoiceChips } from '../../ui/fields/radios';
import { TextField } from '../../ui/fields/text-field';
import { formatDay } from '../../words/formats';
import { t } from '../../words/t';
import { choicesOf } from '../../words/terms';
import { deviceTimeZone } from '../time/time-labels';
import { NO_DAY } from './task-values';

interface DueFieldProps {
  due: FieldProps<string>;
  on: FieldProps<boolean>;
  /** The deadline that an edit may keep. */
  keptDay?: string | null;
}

/** The timeframes as quick picks, and a date for whoever asks for one. */
export function DueField({ due, on, keptDay }: DueFieldProps) {
  const today = dayIn(useNow(), deviceTimeZone());
  const dated = due.value === NO_DAY || /^\d/.test(due.value);
  const keep = keptDay ? [{ value: '', label: t('Keep {day}', { day: formatDay(keptDay) }) }] : [];
  return (
    <div className="flex flex-col gap-3">
      <ChoiceChips<string>
        label={t('Timeframe')}
        options={[...keep, ...choicesOf(TIMEFRAMES), { value: NO_DAY, label: t('Pick a date') }]}
        {...due}
        value={dated ? NO_DAY : due.value}
        error={dated ? undefined : due.error}
      />
      {dated && (
        <div className="grid items-start gap-x-5 gap-y-3 sm:grid-cols-2">
          <TextField
            eager
            type="date"
            label={t('Date')}
            min={today}
            value={due.value.trim()}
            error={due.error}
            onChange={(day) => due.onChange(day || NO_DAY)}
          />
          <ChoiceChips<string>
            label={t('The work is due')}
            options={[
              { value: 'by', label: t('By that day') },
              { value: 'on', label: t('On that day') },
            ]}
            value={on.value ? 'on' : 'by'}
            onChange={(choice) => on.onChange(choice === 'on')}
          />
        </div>
      )}
    </div>
  );
}
