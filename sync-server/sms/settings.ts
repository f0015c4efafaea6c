import * as z from 'zod';

export const smsSettings = {
  TWILIO_ACCOUNT_SID: z.string().optional(),
  TWILIO_AUTH_TOKEN: z.string().optional(),
};

export const SMS_GROUP = { needed: ['TWILIO_ACCOUNT_SID', 'TWILIO_AUTH_TOKEN'] } as const;

export const hasSms = (settings: { TWILIO_ACCOUNT_SID?: string }) =>
  settings.TWILIO_ACCOUNT_SID !== undefined;
