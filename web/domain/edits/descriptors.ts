import type { Descriptors } from '../../mutations/descriptor';

export const EDIT_DESCRIPTORS = {
  'edit.dismiss': { label: 'Dismissing another version', failed: 'Failed to dismiss it' },
} satisfies Partial<Descriptors>;
