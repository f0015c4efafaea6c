import { phrase } from '../../shared/values/words/phrase';
import { ApiError } from '../platform/http/api-error';
import type { Services } from '../sync/services';

/** No refusal: the file stays pending, and its device sends it later. */
export async function requireDisk({ measureDisks }: Services, bytes: number): Promise<void> {
  if ((await measureDisks()).some(({ freeBytes, reserveBytes }) => freeBytes - bytes < reserveBytes))
    throw new ApiError(503, 'disk-full', phrase('file.disk-full'), { retryAfter: 60 });
}
