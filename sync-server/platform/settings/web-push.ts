import * as z from 'zod';
import { number } from './setting-types';

const HOST = /^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/;

/** Apple refuses a token whose subject is on this machine. */
export const isVapidSubject = (subject: string) =>
  /^(mailto:[^\s@]+@|https:\/\/)(?!127\.)[\w-]+(\.[\w-]+)+(?<!\.localhost)(:\d+)?(\/\S*)?$/.test(subject);

export const pushSettings = {
  VAPID_SUBJECT: z
    .string()
    .trim()
    .transform((typed) => (typed.includes(':') ? typed : `mailto:${typed}`))
    .refine(isVapidSubject, 'must be an email address or an https:// address, and not localhost')
    .optional()
    .describe(
      'An email or https address at which a push service can reach you. Unset, it is `SUPPORT_EMAIL`, an https `PUBLIC_URL` or `mailto:nobody@example.com`. Apple refuses localhost.',
    ),
  PUSH_HOSTS: z
    .string()
    .transform((typed) => typed.toLowerCase().match(/[^\s,]+/g) ?? [])
    .transform((hosts) => hosts.map((host) => host.replace(/^https:\/\/|\/$/g, '')))
    .refine(
      (hosts) => hosts.every((host) => HOST.test(host)),
      'must be hosts such as push.example.com or *.example.com:8443, with commas between them',
    )
    .default([])
    .describe(
      'More push services, such as `push.example.com, *.example.com:8443`. An entry with no port allows any.',
    ),
  PUSH_TIMEOUT_SECONDS: number(0.1, 120).default(10).describe('How long a push service has to answer'),
};
