import { createHash } from 'node:crypto';
import { request, type RequestOptions } from 'node:https';
import { DAY } from '../../../shared/values/time/time';
import { APPLE } from './hosts';

export interface Answer {
  status: number;
  retryAfter: string | undefined;
}

/** How long a push service keeps a push for a device that has no signal. */
const KEPT_SECONDS = (3 * DAY) / 1000;

export function headersFor(service: string, tag: string) {
  // A push that is still waiting is replaced by a later one with its Topic. Apple refuses the header.
  const Topic = createHash('sha256').update(tag).digest('base64url').slice(0, 32);
  return {
    'Content-Type': 'application/octet-stream',
    'Content-Encoding': 'aes128gcm',
    TTL: KEPT_SECONDS,
    Urgency: 'high',
    ...(service === APPLE ? {} : { Topic }),
  };
}

/**
 * Follows no redirect. web-push's own request has no overall deadline, and never settles when an answer is
 * cut short, which would hold a worker for good.
 */
export function post(endpoint: string, options: RequestOptions, body: Buffer): Promise<Answer> {
  return new Promise((resolve, reject) => {
    request(endpoint, { ...options, method: 'POST' }, (response) => {
      response.resume();
      resolve({ status: response.statusCode ?? 0, retryAfter: response.headers['retry-after'] });
    })
      .on('error', reject)
      .end(body);
  });
}
