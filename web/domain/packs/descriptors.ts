import type { Descriptors } from '../../mutations/descriptor';

export const PACK_DESCRIPTORS = {
  'proof.save': {
    label: 'Checklist',
    failed: 'Failed to save checklist',
    typed: ({ note }) => ({ Note: note }),
  },
} satisfies Partial<Descriptors>;
