import { Router } from '@koa/router';
import type { Services } from '../services';

export const smsWebhook = (_services: Services) => new Router();
