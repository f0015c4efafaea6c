import type { Descriptors } from '../../mutations/descriptor';

export const TRUST_DESCRIPTORS = {
  'report.submit': {
    label: 'Report',
    sent: { title: 'Report sent', description: 'An admin will look at it.' },
    failed: 'Failed to send report',
    typed: ({ reason, details }) => ({ Reason: reason, Details: details }),
  },
} satisfies Partial<Descriptors>;
