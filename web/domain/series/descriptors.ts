import type { Descriptors } from '../../mutations/descriptor';

export const SERIES_DESCRIPTORS = {
  'series.stop': {
    label: 'Stopping a repeating task',
    sent: 'It will not repeat again',
    failed: 'Failed to stop repeating',
  },
} satisfies Partial<Descriptors>;
