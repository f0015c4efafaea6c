import * as z from 'zod';
import { number, webAddress } from './setting-types';

const cap = number(0, 1e6).int('must be a whole number').optional();

export const marketplaceSettings = {
  PRODUCT_NAME: z.string().optional().describe('The marketplace’s name, which starts as Nearhand'),
  PARENT_BRAND: z.string().optional().describe('Shown in the footer as "Powered by …"'),
  PARTNER_BANNER_TEXT: z
    .string()
    .transform((text) => (text === 'none' ? '' : text))
    .optional()
    .describe('The front page’s banner, which starts as a real estate offer. `none` hides it.'),
  PARTNER_BANNER_URL: webAddress.optional().describe('The banner’s link'),
  SUPPORT_EMAIL: z
    .email('must be an email address')
    .optional()
    .describe('Shown in the Help Center. The front page promises support only when there is one.'),
  PLATFORM_FEE_PERCENT: number(0, 100)
    .multipleOf(0.01, 'can have at most two decimals')
    .optional()
    .describe('The fee on won work, with up to two decimals. It starts at 3.'),
  NEW_ACCOUNT_CONVERSATIONS: cap.describe('A new account’s daily cap on new conversations. 0 is no cap.'),
  NEW_ACCOUNT_POSTS: cap.describe('The same for tasks and questions'),
  NEW_ACCOUNT_BIDS: cap.describe('The same for bids'),
  NEW_ACCOUNT_INVITATIONS: cap.describe('The same for people invited'),
  NEW_ACCOUNT_MAILS: cap.describe('The same for emails and texts caused'),
};
