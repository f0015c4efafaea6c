import { msg } from '../../../shared/values/words/message';
import { ABOUT } from '../../mutations/about';
import type { Descriptors } from '../../mutations/descriptor';

export const EDIT_DESCRIPTORS = {
  'edit.dismiss': {
    label: msg('Dismissing another version'),
    failed: msg('Failed to dismiss it'),
    topics: [ABOUT.profile],
  },
} satisfies Partial<Descriptors>;
