import { bodyParser } from '@koa/bodyparser';
import { Router } from '@koa/router';
import { loadTwilio } from '../../channels/sms/twilio';
import { ApiError } from '../../platform/http/api-error';
import { linkTo } from '../../platform/settings/own-address';
import type { Services } from '../../sync/services';
import { startNumber, stopNumber } from './numbers';

const STOP = ['STOP', 'STOPALL', 'UNSUBSCRIBE', 'END', 'QUIT', 'CANCEL', 'REVOKE', 'OPTOUT'];
const START = ['START', 'UNSTOP'];

/** Twilio calls this for each text that is sent to our number. */
export function smsWebhook(services: Services) {
  const { settings } = services;
  return new Router().post('/api/sms/inbound', bodyParser({ enableTypes: ['form'] }), async (ctx) => {
    const token = settings.TWILIO_AUTH_TOKEN;
    if (!token) throw new ApiError(404, 'not-found', 'SMS is not set up on this server.');
    // The signature covers the fields by their literal names, which the parser would nest.
    const form = Object.fromEntries(new URLSearchParams(ctx.request.rawBody));
    const url = linkTo(settings, services.ownUrl, ctx.path + ctx.search);
    if (!(await loadTwilio()).validateRequest(token, ctx.get('X-Twilio-Signature'), url, form))
      throw new ApiError(403, 'forbidden', `The signature is not Twilio's for ${url}.`);

    const word = (form.Body ?? '').replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
    if (form.From && STOP.includes(word)) await stopNumber(services, form.From);
    if (form.From && START.includes(word)) await startNumber(services, form.From);
    // No reply of ours: Twilio answers these words itself.
    ctx.type = 'text/xml';
    ctx.body = '<Response/>';
  });
}
