import type { ReportKind } from '../../../shared/domain/trust/report';
import { msg, type Message } from '../../../shared/values/words/message';

export const REPORT_TITLES: Record<ReportKind, Message> = {
  task: msg('Report this task'),
  person: msg('Report this person'),
  message: msg('Report this message'),
  review: msg('Report this review'),
  question: msg('Report this question'),
  answer: msg('Report this answer'),
};
