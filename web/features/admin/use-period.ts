import { useState } from 'react';
import { addDays, firstOfMonth, periodInput, type Period } from '../../../shared/domain/admin/period';
import { parseInput } from '../../../shared/values/input/parse';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { dayIn } from '../../../shared/values/time/zones';
import { useNow } from '../../session/use-now';
import { deviceTimeZone } from '../../domain/time/time-labels';

export const PRESETS = {
  'Last 7 days': (today: string) => ({ from: addDays(today, -6), to: today }),
  'Last 30 days': (today: string) => ({ from: addDays(today, -29), to: today }),
  'Last 90 days': (today: string) => ({ from: addDays(today, -89), to: today }),
  'This month': (today: string) => ({ from: firstOfMonth(today), to: today }),
  'Last month': (today: string) => ({ from: firstOfMonth(today, -1), to: addDays(firstOfMonth(today), -1) }),
  'Last 12 months': (today: string) => ({ from: firstOfMonth(today, -11), to: today }),
};

export type Preset = keyof typeof PRESETS;

type Days = Pick<Period, 'from' | 'to'>;

export const CUSTOM = 'Choose dates';

export function usePeriod(initial: Preset) {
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
