import type { ReportKind } from '../../../shared/domain/trust/report';
import { msg, type Message } from '../../../shared/values/words/message';

export type Verdict = 'dismiss' | 'take-down';

/** `whom` is its author, and `effect` is that of taking it down. */
type ReportWords = Record<'title' | 'stays' | 'ask' | 'effect' | 'done' | 'tookDown' | 'dismissed', Message>;

export const REPORTED: Record<ReportKind, ReportWords> = {
  task: {
    title: msg('Task by {whom}'),
    stays: msg('The task stays as it is.'),
    ask: msg('Take down this task?'),
    effect: msg(
      'It loses its photos, and only its creator and bidders still see it. An open task is canceled. A job that is under way can still be finished.',
    ),
    done: msg('The task was taken down'),
    tookDown: msg('Took down the task by {whom}'),
    dismissed: msg('Dismissed reports on the task by {whom}'),
  },
  person: {
    title: msg('Profile of {whom}'),
    stays: msg('The profile content stays as it is.'),
    ask: msg('Take down this profile content?'),
    effect: msg(
      'They lose their picture, portfolio and service descriptions, and their name unless it is verified. Their phone number is hidden. They are told, and keep their account.',
    ),
    done: msg('The profile content was taken down'),
    tookDown: msg('Took down the profile of {whom}'),
    dismissed: msg('Dismissed reports on the profile of {whom}'),
  },
  message: {
    title: msg('Message from {whom}'),
    stays: msg('The message stays as it is.'),
    ask: msg('Take down this message?'),
    effect: msg('Its text and files are removed for both people.'),
    done: msg('The message was taken down'),
    tookDown: msg('Took down the message from {whom}'),
    dismissed: msg('Dismissed reports on the message from {whom}'),
  },
  question: {
    title: msg('Question from {whom}'),
    stays: msg('The question stays as it is.'),
    ask: msg('Take down this question?'),
    effect: msg('It is removed for everyone, with its answer.'),
    done: msg('The question was taken down'),
    tookDown: msg('Took down the question from {whom}'),
    dismissed: msg('Dismissed reports on the question from {whom}'),
  },
  answer: {
    title: msg('Answer from {whom}'),
    stays: msg('The answer stays as it is.'),
    ask: msg('Take down this answer?'),
    effect: msg('It is removed for everyone. The question stays.'),
    done: msg('The answer was taken down'),
    tookDown: msg('Took down the answer from {whom}'),
    dismissed: msg('Dismissed reports on the answer from {whom}'),
  },
  review: {
    title: msg('Review by {whom}'),
    stays: msg('The review stays as it is.'),
    ask: msg('Take down this review?'),
    effect: msg('It is hidden from everyone but its author, and no longer counts toward a rating.'),
    done: msg('The review was taken down'),
    tookDown: msg('Took down the review by {whom}'),
    dismissed: msg('Dismissed reports on the review by {whom}'),
  },
};
