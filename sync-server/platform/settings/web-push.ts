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
    .optional(),
  PUSH_HOSTS: z
    .string()
    .transform((typed) => typed.toLowerCase().match(/[^\s,]+/g) ?? [])
    .transform((hosts) => hosts.map((host) => host.replace(/^https:\/\/|\/$/g, '')))
    .refine(
      (hosts) => hosts.every((host) => HOST.test(host)),
      'must be hosts such as push.example.com or *.example.com:8443, with commas between them',
    )
    .default([]),
  PUSH_TIMEOUT_SECONDS: number(0.1, 120).default(10),
};
