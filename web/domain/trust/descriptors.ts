import { msg } from '../../../shared/values/words/message';
import type { Descriptors } from '../../mutations/descriptor';
import { t } from '../../words/t';

export const TRUST_DESCRIPTORS = {
  'report.submit': {
    label: msg('noun::Report'),
    sent: { title: msg('Report sent'), description: msg('An admin will look at it.') },
    failed: msg('Failed to send report'),
    typed: ({ reason, details }) => ({ [t('Reason')]: reason, [t('Details')]: details }),
  },
} satisfies Partial<Descriptors>;
