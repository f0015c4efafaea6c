import { HOUR } from '../../../shared/values/time/time';
import { phrase } from '../../../shared/values/words/phrase';
import { isSameSecret, sign } from '../../platform/database/generated';
import { ApiError } from '../../platform/http/api-error';
import type { Services } from '../../sync/services';

const LASTS = HOUR;

const signature = ({ installation }: Services, claim: string) => sign(installation, `upload ${claim}`);

/** Lets whoever holds it upload one file as this user, with no cookie. */
export function uploadToken(services: Services, fileId: string, userId: string): string {
  const claim = `${userId}.${services.clock() + LASTS}`;
  return `${claim}.${signature(services, `${fileId}.${claim}`)}`;
}

export function uploaderOf(services: Services, fileId: string, token: string): string {
  const [userId = '', until = '', given = ''] = token.split('.');
  const genuine = isSameSecret(given, signature(services, `${fileId}.${userId}.${until}`));
  if (genuine && Number(until) > services.clock()) return userId;
  throw new ApiError(403, 'forbidden', phrase('file.address-expired'));
}
