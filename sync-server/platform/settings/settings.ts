import { resolve } from 'node:path';
import * as z from 'zod';
import { StartupError } from '../process/startup-error';
import { mailSettings } from './mail';
import { marketplaceSettings } from './marketplace';
import { oidcSettings } from './oidc';
import { s3Settings } from './s3';
import { limitSettings, serverSettings } from './server';
import { hasSms, SMS_GROUP, smsSettings } from './sms';
import { STRIPE_GROUP, stripeSettings } from './stripe';
import { pushSettings } from './web-push';

const environment = z.object({
  ...serverSettings,
  ...marketplaceSettings,
  ...limitSettings,
  ...s3Settings,
  ...oidcSettings,
  ...pushSettings,
  ...mailSettings,
  ...smsSettings,
  ...stripeSettings,
});

/** The same, under the headings of their reference page. */
export const SETTINGS_BY_SUBJECT = {
  'The server': serverSettings,
  'Also in Admin → Settings': marketplaceSettings,
  'Limits and delays': limitSettings,
  Email: mailSettings,
  SMS: smsSettings,
  Push: pushSettings,
  'Single sign-on': oidcSettings,
  S3: s3Settings,
  'Card payments': stripeSettings,
};

/** Settings that are no use without each other. */
const GROUPS: { needed: readonly (keyof Settings)[]; optional?: readonly (keyof Settings)[] }[] = [
  { needed: ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'], optional: ['S3_ENDPOINT'] },
  { needed: ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'] },
  { needed: ['SMTP_URL', 'MAIL_FROM'] },
  SMS_GROUP,
  STRIPE_GROUP,
];

function requireWholeGroups(settings: Settings, context: z.RefinementCtx) {
  for (const { needed, optional = [] } of GROUPS) {
    const given = [...needed, ...optional].find((name) => settings[name]);
    if (!given) continue;
    for (const name of needed.filter((name) => !settings[name])) {
      context.addIssue({ code: 'custom', path: [name], message: `must be set along with ${given}` });
    }
  }
  if (hasSms(settings) && !SMS_GROUP.optional.some((name) => settings[name]))
    context.addIssue({
      code: 'custom',
      path: [SMS_GROUP.optional.join(' or ')],
      message: 'must be set along with TWILIO_ACCOUNT_SID',
    });
}

export type Settings = z.infer<typeof environment>;

/** An empty variable counts as unset. */
export function readSettings(env: Record<string, string | undefined>): Settings {
  const result = environment
    .superRefine(requireWholeGroups)
    .safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (result.success) return { ...result.data, DATA_DIR: resolve(result.data.DATA_DIR) };
  throw new StartupError(
    result.error.issues.map(({ path, message }) => `${path.join()}: ${message}.`).join('\n'),
  );
}
