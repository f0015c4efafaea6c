import type { Profile } from '../../../shared/domain/people/profile';
import { dailyCap, isCapped } from '../../../shared/domain/reach/standing';
import { ApiError } from '../../platform/http/api-error';
import { createThrottle } from '../../platform/http/throttle';
import type { Services } from '../../sync/services';
import { noteCapHit } from './hits';

/** Counts an email or a text against the new account that caused it. Over the cap, the alert is still in the inbox. */
export async function mayCauseMail(services: Services, actor: Profile | undefined): Promise<boolean> {
  const cap = services.site.current.capOnMail;
  if (!cap || !actor || !isCapped(actor, services.clock())) return true;
  const limit = { name: 'mail-caused', attempts: dailyCap(actor, cap), minutes: 24 * 60 };
  try {
    await createThrottle(services.database.pool, limit).take(actor.id);
    return true;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    await noteCapHit(services, actor.id, 'capOnMail');
    return false;
  }
}
