import { partsOf } from '../../kernel/fields';
import type { Viewed } from '../../kernel/names';
import type { PersonTag } from './tag';

const isTag = (value: unknown): value is PersonTag =>
  typeof value === 'object' && value !== null && 'standing' in value && 'firstName' in value;

/** Told by their shape, so that no collection has to list them. */
export const peopleIn = ({ view }: Viewed): PersonTag[] => [
  ...(isTag(view) ? [view] : []),
  ...partsOf(view, isTag),
];
