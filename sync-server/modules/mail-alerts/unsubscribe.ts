import { createHmac, timingSafeEqual } from 'node:crypto';
import { Router, type RouterContext } from '@koa/router';
import { EMAIL_PREFERENCES_PATH } from '../../../shared/domain/alert-settings/email';
import { alertAddressOf } from '../../../shared/domain/alert-settings/settings';
import type { Profile } from '../../../shared/domain/people/profile';
import { ID_PATTERN } from '../../../shared/values/input/id';
import { html, type Html } from '../../platform/http/html';
import type { Services } from '../../sync/services';
import { changingAlerts } from '../account-mail/address-steps';
import { ProfileEntity } from '../people/entities';
import { runSteps } from '../people/profile-steps';
import { showPage } from './plain-page';

export const UNSUBSCRIBE_PATH = '/api/unsubscribe';

/** It never expires, and covers the address, so that an old mailbox cannot silence the new one. */
function tokenFor({ installation }: Services, person: Profile): string {
  const claim = `unsubscribe ${person.id} ${alertAddressOf(person)}`;
  return `${person.id}.${createHmac('sha256', installation.cookieKey).update(claim).digest('base64url')}`;
}

export const unsubscribePath = (services: Services, person: Profile) =>
  `${UNSUBSCRIBE_PATH}?token=${tokenFor(services, person)}`;

async function holderOf(services: Services, token: string): Promise<Profile | null> {
  const [id = ''] = token.split('.');
  const person = ID_PATTERN.test(id) && (await services.database.em().findOne(ProfileEntity, { id }));
  if (!person) return null;
  const [given, expected] = [Buffer.from(token), Buffer.from(tokenFor(services, person))];
  return given.length === expected.length && timingSafeEqual(given, expected) ? person : null;
}

export function unsubscribeRoutes(services: Services) {
  const show = (ctx: RouterContext, title: string, content: Html) => {
    const onward = html`<a href="${EMAIL_PREFERENCES_PATH}">Choose your alerts</a>`;
    showPage(ctx, services.settings.PRODUCT_NAME, title, html`${content}${onward}`);
  };

  const answer = async (ctx: RouterContext) => {
    const person = await holderOf(services, String(ctx.query.token));
    if (!person) {
      ctx.status = 404;
      const why = 'Either it is incomplete, or alerts no longer go to the address that it was sent to.';
      show(ctx, 'This link no longer works', html`<p>${why}</p>`);
      return;
    }
    const address = html`<strong>${alertAddressOf(person)}</strong>`;
    if (person.emailAlerts && ctx.method !== 'POST') {
      const form = html`<form method="post">
        <button name="List-Unsubscribe" value="One-Click">Unsubscribe</button>
      </form>`;
      show(
        ctx,
        'Stop email alerts?',
        html`<p>No more alerts will be mailed to ${address}.</p>
          ${form}`,
      );
      return;
    }
    if (person.emailAlerts)
      await runSteps(services, person.id, [changingAlerts(services, () => ({ emailAlerts: false }))]);
    show(
      ctx,
      'You are unsubscribed',
      html`<p>Alerts are no longer mailed to ${address}. They still reach the app.</p>`,
    );
  };

  // The token is the whole request (RFC 8058), so the body is not read, however it is encoded.
  return new Router().get(UNSUBSCRIBE_PATH, answer).post(UNSUBSCRIBE_PATH, answer);
}
