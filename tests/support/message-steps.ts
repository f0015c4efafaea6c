import type { Page } from '@playwright/test';
import type { ApiClient } from './api-client';
import { button, field } from './steps';

export const composer = (page: Page) => field(page, 'Message');
export const sendButton = (page: Page) => button(page, 'Send');
export const log = (page: Page) => page.getByRole('log', { name: 'Messages' });
export const conversations = (page: Page) =>
  page.getByRole('list', { name: 'Conversations' }).getByRole('link');

export const post = (from: ApiClient, to: ApiClient, content: string, taskId?: string) =>
  from.ok('POST', '/api/messages', { receiverId: to.id, content, taskId });
