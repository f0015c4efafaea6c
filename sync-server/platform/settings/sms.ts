import * as z from 'zod';
import { number, webAddress } from './setting-types';

const sid = (prefix: string) =>
  z
    .string()
    .trim()
    .regex(new RegExp(`^${prefix}[0-9a-fA-F]{32}$`), `must be ${prefix} and 32 hexadecimal digits`);

export const smsSettings = {
  TWILIO_ACCOUNT_SID: sid('AC').optional().describe('The account'),
  TWILIO_AUTH_TOKEN: z
    .string()
    .trim()
    .optional()
    .describe('Its token, which also checks the webhooks’ signatures'),
  TWILIO_FROM: z
    .string()
    .overwrite((typed) => typed.replace(/[\s().-]/g, ''))
    .regex(/^(\+[1-9]\d{7,14}|\d{5,6})$/, 'must be a number such as +15125550100, or a short code')
    .optional()
    .describe('The sender, such as `+15125550100`'),
  TWILIO_MESSAGING_SERVICE_SID: sid('MG')
    .optional()
    .describe('Or a messaging service, `MG…`. One of the two is needed.'),
  TWILIO_BASE_URL: webAddress.optional().describe('Another server that speaks Twilio’s API'),
  // The browser gives up on a request for a code after 25.
  TWILIO_TIMEOUT_SECONDS: number(1, 20).default(10).describe('The wait for an answer, from 1 to 20'),
  SMS_DAILY_CAP: number(2, 1000)
    .int('must be a whole number')
    .default(20)
    .describe('Alerts texted to one person in any 24 hours, from 2 to 1,000'),
};

export const SMS_GROUP = {
  needed: ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN'],
  optional: ['TWILIO_FROM', 'TWILIO_MESSAGING_SERVICE_SID'],
} as const;

export const hasSms = (settings: { TWILIO_ACCOUNT_SID?: string }) =>
  settings.TWILIO_ACCOUNT_SID !== undefined;
