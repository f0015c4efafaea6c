import type * as z from 'zod/mini';
import { invalid, type Refused } from '../model/refusal';

/** Reads input with a schema. Each bad field gets its first message. */
export function parseInput<Out>(schema: z.ZodMiniType<Out>, input: unknown): { value: Out } | Refused {
  const result = schema.safeParse(input, { error: ({ path }) => fallbackMessage(path?.[0]) });
  if (result.success) return { value: result.data };
  const fields: Record<string, string> = {};
  for (const { path, message } of result.error.issues) fields[String(path[0] ?? 'input')] ??= message;
  return invalid(fields);
}

function fallbackMessage(field: PropertyKey | undefined): string {
  return field === undefined ? 'The input must be a JSON object.' : `${String(field)} is not valid.`;
}
