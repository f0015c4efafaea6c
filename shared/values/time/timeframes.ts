import { terms } from '../input/options';

export const TIMEFRAMES = terms(
  'timeframe',
  ['asap', 'today', 'tomorrow', 'this-week', 'next-week', 'flexible'],
  {
    'ASAP (within 4 hours)': 'asap',
  },
);

export type Timeframe = (typeof TIMEFRAMES.labels)[number];
