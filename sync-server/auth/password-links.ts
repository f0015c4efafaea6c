import { Router } from '@koa/router';
import * as z from 'zod/mini';
import { PASSWORD_LINKS, passwordLinkInput, token } from '../../shared/people/credentials';
import { readInput } from '../http/api-error';
import type { Services } from '../services';
import { activeProfile, admit } from './accounts';
import { readLink, spendLink } from './links';
import { settingPassword } from './passwords';
import { runSteps } from './steps';

const query = z.object({ token });

export function passwordLinkRoutes(services: Services) {
  const { settings, sessions } = services;
  const router = new Router({ prefix: '/api/auth' });
  const choice = passwordLinkInput(settings.MIN_PASSWORD_LENGTH);

  for (const purpose of PASSWORD_LINKS) {
    const open = async (secret: string) => {
      const link = await readLink(services, purpose, secret);
      return { link, person: await activeProfile(services, link.userId ?? '') };
    };

    router.get(`/${purpose}`, async (ctx) => {
      const { person } = await open(readInput(query, ctx.query).token);
      ctx.body = { firstName: person.firstName, email: person.email };
    });

    router.post(`/${purpose}`, async (ctx) => {
      const input = readInput(choice, ctx.request.body);
      const { link, person } = await open(input.token);
      const setting = await settingPassword(input.password);
      await runSteps(services, person.id, [{ sql: (db) => spendLink(db, link) }, setting]);
      await sessions.endAll(person.id);
      ctx.body = await admit(services, ctx, person.id);
    });
  }

  return router;
}
