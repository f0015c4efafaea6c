import type { ChannelName, Topic } from '../domain/alert-settings/settings';
import { msg, type Message } from '../values/words/message';

export const TOPIC_WORDS: Record<Topic, Message> = {
  match: msg('New matching tasks'),
  bid: msg('Bids on my tasks'),
  decision: msg('Answers to my bids'),
  invitation: msg('Invitations'),
  message: msg('Messages'),
  question: msg('Questions and answers'),
  task: msg('Task and job updates'),
  review: msg('Reviews'),
  verification: msg('Verification'),
};

export const CHANNEL_WORDS: Record<ChannelName, Message> = {
  push: msg('channel::Push'),
  email: msg('Email'),
  sms: msg('SMS'),
};
