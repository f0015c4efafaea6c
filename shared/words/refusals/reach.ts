import { msg } from '../../values/words/message';

export const REACH_REFUSALS = {
  'reach.conversations': msg(
    'A new account can start {max, plural, one {# conversation} other {# conversations}} a day.',
  ),
  'reach.posts': msg(
    'A new account can post {max, plural, one {# task or question} other {# tasks and questions}} a day. A remote task counts as two.',
  ),
  'reach.bids': msg('A new account can place {max, plural, one {# bid} other {# bids}} a day.'),
  'reach.invitations': msg('A new account can invite {max, plural, one {# person} other {# people}} a day.'),
  'reach.confirm': msg('To raise that, confirm your email under Notifications. Or send this again tomorrow.'),
  'reach.finish-job': msg(
    'Completing a job or getting verified raises that, and the admins have been told. Or send this again tomorrow.',
  ),
  'reach.ask-admin': msg(
    'Getting verified ends that, and the admins have been told. Or send this again tomorrow.',
  ),
};
