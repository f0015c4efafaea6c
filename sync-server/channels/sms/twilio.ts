import type { Settings } from '../../platform/settings/settings';

/** Why a text was not taken. */
export interface Fault {
  kind: 'bad-number' | 'stopped' | 'unavailable' | 'refused' | 'unknown';
  /** Our own words, since Twilio's quote the number. */
  reason: string;
}

const BY_CODE: Record<number, Fault> = {
  21211: { kind: 'bad-number', reason: 'That is not a working phone number.' },
  21614: { kind: 'bad-number', reason: 'That is not a mobile number, so it cannot get texts.' },
  21610: { kind: 'stopped', reason: 'That number has opted out of texts.' },
};

/** With these the request never left, so another try cannot send it twice. */
const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH'];

/** It is large, and most installations never need it. */
export const loadTwilio = async () => (await import('twilio')).default;

function faultOf(error: unknown): Fault {
  const { status, code } = Object(error) as { status?: number; code?: number | string };
  if (typeof code === 'string' && NOT_CONNECTED.includes(code))
    return { kind: 'unavailable', reason: `Twilio could not be reached (${code}).` };
  if (!status || status < 300)
    return {
      kind: 'unknown',
      reason: 'Twilio did not answer. The text may have gone, so it was not sent again.',
    };
  const known = BY_CODE[Number(code)];
  if (known) return known;
  if (status === 401)
    return {
      kind: 'refused',
      reason: 'Twilio refused the credentials. Check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN.',
    };
  const detail = typeof code === 'number' ? `error ${code}` : `status ${status}`;
  return status === 429 || status >= 500
    ? { kind: 'unavailable', reason: `Twilio is busy or down (${detail}).` }
    : { kind: 'refused', reason: `Twilio refused the text (${detail}).` };
}

/** One try. Resolves to null once Twilio has taken the text. */
export async function sendText(settings: Settings, to: string, body: string): Promise<Fault | null> {
  const client = (await loadTwilio())(settings.TWILIO_ACCOUNT_SID, settings.TWILIO_AUTH_TOKEN, {
    timeout: settings.TWILIO_TIMEOUT_SECONDS * 1000,
    autoRetry: false,
    // A kept connection that has gone stale fails in a way that leaves the outcome unknown.
    keepAlive: false,
  });
  if (settings.TWILIO_BASE_URL) client.api.baseUrl = settings.TWILIO_BASE_URL;
  const sender = { from: settings.TWILIO_FROM, messagingServiceSid: settings.TWILIO_MESSAGING_SERVICE_SID };
  return client.messages.create({ ...sender, to, body }).then(() => null, faultOf);
}
