import * as z from 'zod';

export const mailSettings = { SMTP_URL: z.string().optional(), MAIL_FROM: z.string().optional() };

export const MAIL_GROUP = { needed: ['SMTP_URL', 'MAIL_FROM'] } as const;

export const hasMail = (settings: { SMTP_URL?: string }) => settings.SMTP_URL !== undefined;
