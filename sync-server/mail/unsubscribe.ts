import { Router } from '@koa/router';
import type { Services } from '../services';

export const unsubscribeRoutes = (_services: Services) => new Router();
