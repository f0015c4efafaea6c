import { SelectField } from '../../ui/select-field';
import { TextField } from '../../ui/text-field';
import { CUSTOM, PRESETS, type Preset, type usePeriod } from './use-period';

const CHOICES = [...(Object.keys(PRESETS) as Preset[]), CUSTOM] as const;

export function PeriodFields({ preset, days, choose, errors }: ReturnType<typeof usePeriod>) {
  return (
    <div className="grid max-w-2xl grid-cols-2 items-start gap-3 sm:grid-cols-3">
      <SelectField
        label="Period"
        options={CHOICES}
        value={preset}
        onChange={(chosen) => choose(chosen === CUSTOM ? days : chosen)}
        className="max-sm:col-span-full"
      />
      {preset === CUSTOM && (
        <>
          <TextField
            label="From"
            type="date"
            value={days.from}
            error={errors?.from}
            onChange={(from) => choose({ ...days, from })}
          />
          <TextField
            label="To"
            type="date"
            value={days.to}
            error={errors?.to}
            onChange={(to) => choose({ ...days, to })}
          />
        </>
      )}
    </div>
  );
}
