import * as z from 'zod/mini';

/** The answer to `GET /api/config`: what a device needs to know of its server, and whose cookie it holds. */
export const configAnswer = z.object({
  installationId: z.string(),
  name: z.string(),
  parentBrand: z.nullable(z.string()),
  partner: z.nullable(z.object({ text: z.string(), url: z.nullable(z.string()) })),
  supportEmail: z.nullable(z.string()),
  feePercent: z.number(),
  minPasswordLength: z.number(),
  userId: z.nullable(z.string()),
});

export type ConfigAnswer = z.infer<typeof configAnswer>;
export type InstallationConfig = Omit<ConfigAnswer, 'userId'>;
