import type { Descriptors } from '../../mutations/descriptor';

export const INVITATION_DESCRIPTORS = {
  'task.take': {
    label: 'Taking a task',
    sent: { title: 'The job is yours', description: 'The task is assigned to you.' },
    failed: 'Failed to take task',
    price: 'Budget',
  },
  'task.decline': {
    label: 'Declining a task',
    sent: 'Invitation declined',
    failed: 'Failed to decline task',
  },
  'task.publish': {
    label: 'Making a task public',
    sent: { title: 'Task is now public', description: 'Any doer can bid on it.' },
    failed: 'Failed to make task public',
  },
} satisfies Partial<Descriptors>;
