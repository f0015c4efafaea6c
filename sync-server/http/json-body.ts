import { bodyParser } from '@koa/bodyparser';
import type Koa from 'koa';
import { ApiError } from './api-error';

const MAX_BODY_BYTES = 1024 * 1024;

/** Reads every body as JSON, whatever its content type says, since `curl -d` calls it a form. */
export function jsonBody(): Koa.Middleware {
  return bodyParser({
    parsedMethods: ['POST', 'PUT', 'PATCH', 'DELETE'],
    enableTypes: ['json'],
    detectJSON: () => true,
    jsonLimit: MAX_BODY_BYTES,
    onError(error) {
      throw 'status' in error && error.status === 413
        ? new ApiError(413, 'too-large', 'A request can be at most 1 MB.')
        : new ApiError(400, 'invalid', 'The request body is not valid JSON.');
    },
  });
}
