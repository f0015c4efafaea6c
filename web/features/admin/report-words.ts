import type { ReportKind } from '../../../shared/domain/trust/report';

export type Verdict = 'dismiss' | 'take-down';

/** `by` is followed by the author's name, and `effect` is that of taking it down. */
export const REPORTED: Record<ReportKind, { noun: string; by: string; effect: string }> = {
  task: {
    noun: 'task',
    by: 'Task by',
    effect:
      'It loses its photos, and only its creator and bidders still see it. An open task is cancelled. A job that is under way can still be finished.',
  },
  person: {
    noun: 'profile content',
    by: 'Profile of',
    effect:
      'They lose their picture, portfolio and service descriptions, and their name unless it is verified. Their phone number is hidden. They are told, and keep their account.',
  },
  message: { noun: 'message', by: 'Message from', effect: 'Its text and files are removed for both people.' },
  question: { noun: 'question', by: 'Question from', effect: 'It is removed for everyone, with its answer.' },
  answer: { noun: 'answer', by: 'Answer from', effect: 'It is removed for everyone. The question stays.' },
  review: {
    noun: 'review',
    by: 'Review by',
    effect: 'It is hidden from everyone but its author, and no longer counts towards a rating.',
  },
};
