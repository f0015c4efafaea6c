import * as z from 'zod/mini';
import type { PasswordLink } from '../../shared/people/credentials';
import { configAnswer } from '../../shared/sync/installation';
import { deleteReplica, deleteReplicaUnlessUnsent, type Device } from '../store/device';
import { replicaName } from '../store/replica';
import { forgetPush } from './forget-push';
import { call, type Fetch } from './http';

/** Has the server revoke the cookie of someone who signed out while it could not be reached. */
export async function finishSignOut(device: Device, send: Fetch): Promise<void> {
  if (!(await device.read()).signingOut) return;
  await call(send, '/api/auth/logout', z.object({ signedOut: z.literal(true) }), {});
  await device.change(() => ({ signingOut: false }));
}

/**
 * Fetches the server's settings, and takes on the user whom the cookie belongs to. With no cookie the device
 * keeps its identity: only a 401 from sync asks for a sign-in.
 */
export async function refreshAccount(device: Device, send: Fetch): Promise<void> {
  await finishSignOut(device, send);
  const before = await device.read();
  const { userId, ...config } = await call(send, '/api/config', configAnswer);
  const owner = userId === null ? null : { installationId: config.installationId, userId };
  const same = owner && before.identity && replicaName(owner) === replicaName(before.identity);

  await device.change(({ identity, signingOut, push }) => {
    const changedMeanwhile = signingOut || identity?.signedInAt !== before.identity?.signedInAt;
    if (!owner || changedMeanwhile || (same && !identity?.expired)) return { config };
    return {
      config,
      identity: { ...owner, signedInAt: Date.now(), expired: false },
      push: same ? push : undefined,
    };
  });
  if (!owner || !before.identity || same) return;
  forgetPush();
  await deleteReplicaUnlessUnsent(before.identity);
}

export async function authenticate(
  device: Device,
  send: Fetch,
  how: 'login' | 'signup' | 'first-admin' | PasswordLink,
  input: object,
): Promise<void> {
  await finishSignOut(device, send);
  await call(send, `/api/auth/${how}`, z.object({ id: z.string() }), input);
  await refreshAccount(device, send);
}

/** The provider's address to go to. A sign-out that was still owed would end the new session, so it goes first. */
export async function beginOidc(device: Device, send: Fetch, intent: object): Promise<string> {
  await finishSignOut(device, send);
  return (await call(send, '/api/auth/oidc/start', z.object({ url: z.string() }), intent)).url;
}

/** Removes the user from this device at once, with or without a network. `finishSignOut` does the rest. */
export async function signOut(device: Device): Promise<void> {
  const { identity } = await device.read();
  await device.change(() => ({ identity: null, signingOut: true, push: undefined }));
  forgetPush();
  if (identity) await deleteReplica(identity);
}
