import * as z from 'zod';
import { webAddress } from './setting-types';

export const s3Settings = {
  S3_BUCKET: z
    .string()
    .regex(/^\w[\w.-]+$/, "must be the bucket's name alone")
    .optional()
    .describe('Keep uploaded files in this existing, private bucket instead of `DATA_DIR/files`'),
  S3_ENDPOINT: webAddress
    .regex(/^[^?#@]*$/, 'must have no password or query')
    .optional()
    .describe('The address of any S3-compatible service, without the bucket’s name. Unset, it is Amazon’s.'),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, 'must be a region such as us-east-1')
    .default('us-east-1')
    .describe('The bucket’s region'),
  S3_ACCESS_KEY_ID: z
    .string()
    .trim()
    .optional()
    .describe(
      'Needed with a bucket. The key must be allowed to list, read, write and delete in it, versions included.',
    ),
  S3_SECRET_ACCESS_KEY: z.string().trim().optional().describe('Needed with a bucket'),
};
