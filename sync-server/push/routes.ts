import { Router } from '@koa/router';
import type { Services } from '../services';

export const pushRoutes = (_services: Services) => new Router();
