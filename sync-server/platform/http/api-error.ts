import type * as z from 'zod/mini';
import { parseInput } from '../../../shared/values/input/parse';
import { isRefused, type RefusalCode, type Refused } from '../../../shared/values/refusals/refusal';

/** An answer of `{message, code}` with its status. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: object = {},
  ) {
    super(message);
  }

  get body() {
    return { message: this.message, code: this.code, ...this.details };
  }
}

const STATUS: Record<RefusalCode, number> = {
  invalid: 400,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'terms-changed': 409,
  failed: 422,
};

export function refusalError({ refusal: { code, message, ...details } }: Refused): ApiError {
  return new ApiError(STATUS[code], code, message, details);
}

export function orThrow<T extends object>(outcome: T | Refused): T {
  if (isRefused(outcome)) throw refusalError(outcome);
  return outcome;
}

export function readInput<Out>(schema: z.ZodMiniType<Out>, input: unknown): Out {
  return orThrow(parseInput(schema, input)).value;
}

export function found<T>(value: T | undefined, missing: Refused): T {
  if (value === undefined) throw refusalError(missing);
  return value;
}

export const noSuchCall = (method: string) =>
  new ApiError(404, 'not-found', `There is no ${method} call at this address.`);
