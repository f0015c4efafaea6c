import * as z from 'zod';

const ADDRESS = String.raw`[^\s@<>,;"]+@[\w.-]+`;
const SENDER = new RegExp(`^(?:"?(?<name>[^<>"\\r\\n]*?)"? *<(?<named>${ADDRESS})>|(?<bare>${ADDRESS}))$`);

const NOT_SMTP =
  'must be an address such as smtps://user:password@mail.example.com, with the password URL-encoded';

/** A stray `/` or `#` in the password would make the user name the host. */
function isSmtpUrl(text: string): boolean {
  const url = URL.parse(text);
  return !!url?.hostname && /^smtps?:$/.test(url.protocol) && url.pathname.length < 2 && !url.hash;
}

export const mailSettings = {
  SMTP_URL: z
    .string()
    .trim()
    .refine(isSmtpUrl, NOT_SMTP)
    .optional()
    .describe(
      '`smtps://` for TLS on port 465, or `smtp://host:587?requireTLS=true` for STARTTLS. URL-encode the user and the password.',
    ),
  MAIL_FROM: z
    .string()
    .trim()
    .regex(SENDER, 'must be one address, as alerts@example.com or Name <alerts@example.com>')
    .optional()
    .describe('The sender, needed with `SMTP_URL`. A bare address takes the marketplace’s name.'),
};

export const hasMail = (settings: { SMTP_URL?: string }) => settings.SMTP_URL !== undefined;

export function senderOf({ MAIL_FROM = '' }: { MAIL_FROM?: string }, productName: string) {
  const { name = '', named, bare = '' } = SENDER.exec(MAIL_FROM)?.groups ?? {};
  return { name: name || productName, address: named ?? bare };
}
