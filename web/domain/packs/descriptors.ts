import { msg } from '../../../shared/values/words/message';
import { ABOUT } from '../../mutations/about';
import type { Descriptors } from '../../mutations/descriptor';
import { t } from '../../words/t';

export const PACK_DESCRIPTORS = {
  'proof.save': {
    label: msg('Checklist'),
    failed: msg('Failed to save checklist'),
    topics: [ABOUT.photos],
    typed: ({ note }) => ({ [t('Note')]: note }),
  },
} satisfies Partial<Descriptors>;
