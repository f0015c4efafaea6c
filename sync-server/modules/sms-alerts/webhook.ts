import { bodyParser } from '@koa/bodyparser';
import { phrase } from '../../../shared/values/words/phrase';
import { fileAs } from '../../api/raw-answers';
import { publicRoute, type RawBody } from '../../api/route';
import { loadTwilio } from '../../channels/sms/twilio';
import { ApiError } from '../../platform/http/api-error';
import { linkTo } from '../../platform/settings/own-address';
import { startNumber, stopNumber } from './numbers';

const STOP = ['STOP', 'STOPALL', 'UNSUBSCRIBE', 'END', 'QUIT', 'CANCEL', 'REVOKE', 'OPTOUT'];
const START = ['START', 'UNSTOP'];

const parseForm = bodyParser({ enableTypes: ['form'] });

/** The signature covers the fields by their literal names, which the parser would nest. */
const FORM: RawBody<Record<string, string>> = {
  mediaType: 'application/x-www-form-urlencoded',
  async receive(ctx) {
    await parseForm(ctx, () => Promise.resolve());
    return Object.fromEntries(new URLSearchParams(ctx.request.rawBody));
  },
};

export const smsWebhook = publicRoute(
  'POST /api/sms/inbound',
  'Twilio’s signed webhook, for each text that is sent to our number',
  {
    body: FORM,
    answer: fileAs('text/xml'),
    ignoresKey: 'Twilio sends it, and a repeat changes nothing.',
    async handle({ ctx, services, body: form }) {
      const token = services.settings.TWILIO_AUTH_TOKEN;
      if (!token) throw new ApiError(404, 'not-found', phrase('phone.no-sms'));
      const url = linkTo(services.settings, services.ownUrl, ctx.path + ctx.search);
      if (!(await loadTwilio()).validateRequest(token, ctx.get('X-Twilio-Signature'), url, form))
        throw new ApiError(403, 'forbidden', phrase('api.bad-signature', { url }));

      const word = (form.Body ?? '').replace(/[^\p{L}\p{N}]/gu, '').toUpperCase();
      if (form.From && STOP.includes(word)) await stopNumber(services, form.From);
      if (form.From && START.includes(word)) await startNumber(services, form.From);
      // No reply of ours: Twilio answers these words itself.
      return '<Response/>';
    },
  },
);
