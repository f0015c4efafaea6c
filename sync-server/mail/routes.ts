import { Router } from '@koa/router';
import type { Services } from '../services';

export const mailRoutes = (_services: Services) => new Router();
