import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';

export const SERIES_DESCRIPTORS = {
  'series.stop': {
    label: msg('Stopping a repeating task'),
    sent: msg('It will not repeat again'),
    failed: msg('Failed to stop repeating'),
  },
} satisfies Partial<Descriptors>;
