import type * as z from 'zod/mini';
import { invalid, type Refused } from '../refusals/refusal';

/** Reads input with a schema. Each bad field gets its first message. */
export function parseInput<Out>(schema: z.ZodMiniType<Out>, input: unknown): { value: Out } | Refused {
  const result = schema.safeParse(input, { error: ({ path }) => fallbackMessage(path?.[0]) });
  if (result.success) return { value: result.data };
  const fields: Record<string, string> = {};
  for (const { path, message } of result.error.issues) {
    // A field inside a list of records is named in full: "services.0.rate".
    fields[path.slice(0, path.length > 2 ? undefined : 1).join('.') || 'input'] ??= message;
  }
  return invalid(fields);
}

function fallbackMessage(field: PropertyKey | undefined): string {
  return field === undefined ? 'The input must be a JSON object.' : `${String(field)} is not valid.`;
}
