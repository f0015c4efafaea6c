import { signedInRouter } from '../http/signed-in';
import type { Services } from '../services';

export const jobRoutes = (_services: Services) => signedInRouter('/api');
