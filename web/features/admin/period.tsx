import { useState, type ReactNode } from 'react';
import { addDays, firstOfMonth, periodInput, type Period } from '../../../shared/domain/admin/period';
import { parseInput } from '../../../shared/values/input/parse';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { dayIn } from '../../../shared/values/time/zones';
import { deviceTimeZone } from '../../domain/time/time-labels';
import { useFetched } from '../../queries/use-fetched';
import { useNow } from '../../session/session';
import type { Option } from '../../ui/fields/option';
import { SelectField } from '../../ui/fields/select-field';
import { TextField } from '../../ui/fields/text-field';
import { said } from '../../words/said';
import { t } from '../../words/t';
import { Loaded } from './loaded';

const PRESETS = {
  '7-days': (today: string) => ({ from: addDays(today, -6), to: today }),
  '30-days': (today: string) => ({ from: addDays(today, -29), to: today }),
  '90-days': (today: string) => ({ from: addDays(today, -89), to: today }),
  'this-month': (today: string) => ({ from: firstOfMonth(today), to: today }),
  'last-month': (today: string) => ({ from: firstOfMonth(today, -1), to: addDays(firstOfMonth(today), -1) }),
  '12-months': (today: string) => ({ from: firstOfMonth(today, -11), to: today }),
};

type Preset = keyof typeof PRESETS;

type Days = Pick<Period, 'from' | 'to'>;

const CUSTOM = 'custom';

function usePeriod(initial: Preset) {
  const timeZone = deviceTimeZone();
  const today = dayIn(useNow(), timeZone);
  const [choice, setChoice] = useState<Preset | Days>(initial);
  const days = typeof choice === 'string' ? PRESETS[choice](today) : choice;
  const read = parseInput(periodInput, { ...days, timeZone });
  return {
    preset: typeof choice === 'string' ? choice : CUSTOM,
    days,
    choose: setChoice,
    errors: isRefused(read) ? read.refusal.fields : undefined,
    /** Null while the dates are not a period. */
    query: isRefused(read) ? null : new URLSearchParams({ ...read.value }).toString(),
  } as const;
}

const choices = (): Option<Preset | typeof CUSTOM>[] => [
  { value: '7-days', label: t('Last 7 days') },
  { value: '30-days', label: t('Last 30 days') },
  { value: '90-days', label: t('Last 90 days') },
  { value: 'this-month', label: t('This month') },
  { value: 'last-month', label: t('Last month') },
  { value: '12-months', label: t('Last 12 months') },
  { value: CUSTOM, label: t('Choose dates') },
];

function PeriodFields({ preset, days, choose, errors }: ReturnType<typeof usePeriod>) {
  return (
    <div className="grid max-w-2xl grid-cols-2 items-start gap-3 sm:grid-cols-3">
      <SelectField
        label={t('Period')}
        options={choices()}
        value={preset}
        onChange={(chosen) => choose(chosen === CUSTOM ? days : chosen)}
        className="max-sm:col-span-full"
      />
      {preset === CUSTOM &&
        (['from', 'to'] as const).map((end) => (
          <TextField
            eager
            key={end}
            label={end === 'from' ? t('date::From') : t('date::To')}
            type="date"
            value={days[end]}
            error={said(errors?.[end])}
            onChange={(day) => choose({ ...days, [end]: day })}
          />
        ))}
    </div>
  );
}

interface PeriodReportProps<Answer> {
  name: string;
  initial: Preset;
  children: (answer: Answer) => ReactNode;
}

function Figures<Answer>({ path, children }: { path: string; children: (answer: Answer) => ReactNode }) {
  return <Loaded fetched={useFetched<Answer>(path)}>{children}</Loaded>;
}

/** Figures under `/api/admin`, for the period that is chosen above them. */
export function PeriodReport<Answer>({ name, initial, children }: PeriodReportProps<Answer>) {
  const period = usePeriod(initial);
  return (
    <>
      <PeriodFields {...period} />
      {period.query && (
        <Figures key={period.query} path={`/api/admin/${name}?${period.query}`}>
          {children}
        </Figures>
      )}
    </>
  );
}
