import * as z from 'zod';
import { webAddress } from './setting-types';

export const oidcSettings = {
  OIDC_ISSUER: webAddress
    .regex(
      /^(https:|http:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?(\/|$))/i,
      'must use https://, unless it is on this machine',
    )
    .optional()
    .describe('The issuer’s address. It must be `https://`, unless it is on this machine.'),
  OIDC_CLIENT_ID: z.string().trim().optional().describe('Needed with the issuer'),
  OIDC_CLIENT_SECRET: z.string().trim().optional().describe('Needed with the issuer'),
  OIDC_NAME: z.string().default('single sign-on').describe('Completes the button "Continue with …"'),
};
