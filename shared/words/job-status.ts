import type { JobStatus } from '../domain/hires/receipt';
import { msg, type Message } from '../values/words/message';

export const JOB_STATUS_WORDS: Record<JobStatus, Message> = {
  assigned: msg('job::Not started'),
  active: msg('job::Under way'),
  done: msg('Marked as done'),
  disputed: msg('In dispute'),
  completed: msg('job::Completed'),
  'called-off': msg('Called off'),
};
