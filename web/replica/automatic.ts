import { MUTATIONS } from '../../shared/registry/mutations';
import type { OutboxEntry } from './replica';

/** The app queues these by itself, so the user has nothing to wait for or to mend. */
export const isAutomatic = ({ name, input, about }: OutboxEntry) =>
  MUTATIONS[name].automatic?.(input, about) ?? false;
