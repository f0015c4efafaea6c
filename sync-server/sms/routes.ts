import { Router } from '@koa/router';
import type { Services } from '../services';

export const smsRoutes = (_services: Services) => new Router();
