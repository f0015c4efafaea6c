import * as z from 'zod';
import { number, webAddress } from './setting-types';

export const serverSettings = {
  HOST: z.string().default('127.0.0.1').describe('The address that it listens on'),
  PORT: number(0, 65535)
    .int('must be a whole number')
    .default(3000)
    .describe('The port that it listens on. 0 takes a free one.'),
  PUBLIC_URL: webAddress
    .optional()
    .describe(
      'The address that users open, with no path. Links in mail, texts and public pages are built from it.',
    ),
  TRUST_PROXY: z
    .stringbool({ error: 'must be true or false' })
    .default(false)
    .describe(
      'Believe `X-Forwarded-*` from the one proxy in front. Behind HTTPS this makes the cookie `Secure`.',
    ),
  DATA_DIR: z.string().default('data').describe('Where the private PostgreSQL and uploaded files live'),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must be a postgres:// address' })
    .optional()
    .describe(
      'Use this PostgreSQL (15 or later) instead: a UTF-8 database that the user owns. Several processes may share it.',
    ),
  DATABASE_DISK_GB: number(0.01, 1e6)
    .optional()
    .describe('The room that the database behind `DATABASE_URL` may take'),
  DISK_RESERVE_MB: number(0, 1e9)
    .optional()
    .describe('How much of a disk uploads leave free. Unset, it is a fifth of the disk, up to 2 GB.'),
  RUN_JOBS: z
    .stringbool({ error: 'must be true or false' })
    .default(true)
    .describe(
      'With `false`, this process leaves background work and timers to the others. At least one must run them.',
    ),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info')
    .describe('`debug`, `info`, `warn`, `error` or `silent`'),
  METRICS_PORT: number(0, 65535)
    .int('must be a whole number')
    .optional()
    .describe('Serve Prometheus metrics on this port'),
  METRICS_HOST: z.string().default('127.0.0.1').describe('The address that metrics are served on'),
};

export const limitSettings = {
  MIN_PASSWORD_LENGTH: number(6, 128)
    .int('must be a whole number')
    .default(6)
    .describe('The 1,000 most common passwords are refused at any length'),
  MESSAGE_ALERT_DELAY_SECONDS: number(0, 86_400)
    .default(120)
    .describe(
      'How long a mail or a text about a message waits. It is dropped if the message is read meanwhile.',
    ),
  REQUESTS_PER_MINUTE: number(10, 1e9)
    .default(6000)
    .describe('API requests by one account, or from one address while signed out'),
  CHANGES_PER_DAY: number(10, 1e9).default(20_000).describe('Changes by one account in a UTC day'),
  CONFIRMATIONS_PER_HOUR: number(1, 1e9)
    .default(30)
    .describe(
      'Mails and texts that one network address can cause to addresses and numbers that nobody has confirmed',
    ),
  REPORT_GB_PER_USER: number(1, 1e6)
    .default(50)
    .describe('How much one user can store in the photos of completion reports'),
  SOCKETS_PER_USER: number(1, 1e6).default(50).describe('Sockets of one account on one process'),
  MAX_SOCKETS: number(1, 1e6).default(20_000).describe('Sockets on one process'),
  TASKS_ON_DEVICE: number(10, 1e6)
    .default(10_000)
    .describe('About how many open tasks of other people a device holds. The same on every process.'),
};
