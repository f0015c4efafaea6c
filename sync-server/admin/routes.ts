import { signedInRouter } from '../http/signed-in';
import type { Services } from '../services';

export const adminRoutes = (_services: Services) => signedInRouter('/api/admin');
