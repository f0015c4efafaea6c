import type { PasswordLink } from '../../shared/domain/people/credentials';
import { fields, text } from '../http/checks';
import { call, type Fetch } from '../http/http';
import type { Device } from '../replica/device';
import { clearFormerUsers } from '../replica/former/clear-former';
import { forgetWebPush } from '../web-push/forget';
import { finishSignOut, refreshAccount } from './account';
import { departed } from './login-changes';

export async function authenticate(
  device: Device,
  send: Fetch,
  how: 'login' | 'signup' | 'first-admin' | PasswordLink,
  input: object,
): Promise<void> {
  await finishSignOut(device, send);
  await call(send, `/api/auth/${how}`, fields({ id: text }), input);
  await refreshAccount(device, send);
}

/** The provider's address to go to. A sign-out that was still owed would end the new session, so it goes first. */
export async function beginOidc(device: Device, send: Fetch, intent: object): Promise<string> {
  await finishSignOut(device, send);
  return (await call(send, '/api/auth/oidc/start', fields({ url: text }), intent)).url;
}

/** Removes the user from this device at once, with or without a network. `finishSignOut` does the rest. */
export async function signOut(device: Device): Promise<void> {
  await device.change((state) => ({ ...departed(state, 'logged-out'), signingOut: true }));
  forgetWebPush();
  await clearFormerUsers(device);
}
