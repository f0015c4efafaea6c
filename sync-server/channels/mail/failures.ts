import type { Outcome } from '../delivery/attempt';

/** What nodemailer adds to its errors. */
export interface SmtpError {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
}

/** RFC 3463 and 7505: no such mailbox or domain, a malformed or moved address, no mail server, a disabled mailbox. */
const BAD_RECIPIENT = ['5.1.1', '5.1.2', '5.1.3', '5.1.6', '5.1.10', '5.2.1'];

const enhancedCode = ({ response = '' }: SmtpError) =>
  /^\d{3}[ -]#?([45]\.\d{1,3}\.\d{1,3})\b/.exec(response)?.[1];

/** A 550 alone proves nothing: it is also how a server refuses to relay, or refuses the sender. */
export function isBadRecipient(error: SmtpError): boolean {
  const { command, responseCode = 0, response = '' } = error;
  if (command !== 'RCPT TO' || responseCode < 500) return false;
  const enhanced = enhancedCode(error);
  if (enhanced) return BAD_RECIPIENT.includes(enhanced);
  return /user unknown|unknown user|no such (user|mailbox)/i.test(response) && !/sender/i.test(response);
}

/** Only the codes are quoted, since a server's own words often repeat the address. */
export function outcomeOf(error: SmtpError): Outcome {
  const { code = 'unknown error', responseCode } = error;
  const codes = responseCode ? [responseCode, enhancedCode(error)].join(' ').trim() : code;
  const failed = (why: string): Outcome => ({ status: 'failed', reason: `${why} (${codes}).` });
  const retry = (why: string): Outcome => ({ status: 'retry', reason: `${why} (${codes}).` });

  if (responseCode && responseCode < 500) return retry('The mail server asked to try later');
  if (isBadRecipient(error)) return failed('The address does not take mail');
  if (code === 'EAUTH' || responseCode === 530)
    return failed('The mail server refused the login in SMTP_URL');
  if (responseCode) return failed('The mail server refused the mail');
  if (code === 'EENVELOPE' || code === 'EMESSAGE') return failed('The mail could not be written');
  return retry('The connection to the mail server failed');
}
