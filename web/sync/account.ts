import { LOGINS_PER_QUESTION } from '../../shared/protocol/constants';
import type { Login } from '../../shared/protocol/logins';
import { fields, oneOf } from '../http/checks';
import { call, type Fetch } from '../http/http';
import type { Device } from '../replica/device';
import { assistedBy, noteStrayReplicas } from '../replica/former/former-users';
import { isSameOwner, type Owner } from '../replica/replica';
import { forgetWebPush } from '../web-push/forget';
import { isConfigAnswer, isEndingsAnswer } from './is-answer';
import { holdsLogin, withEnding, withHolder } from './login-changes';
import { noteSiteRevision } from './site-revision';

/** Has the server revoke the cookie of someone who signed out while it could not be reached. */
export async function finishSignOut(device: Device, send: Fetch): Promise<void> {
  if (!(await device.read()).signingOut) return;
  await call(send, '/api/auth/logout', fields({ signedOut: oneOf(true) }), {});
  await device.change(() => ({ signingOut: false }));
}

async function askEndings(send: Fetch, users: (Owner & Login)[]) {
  const logins = users.slice(0, LOGINS_PER_QUESTION).map(({ userId, loginId }) => ({ userId, loginId }));
  const answer = logins.length ? await call(send, '/api/auth/endings', isEndingsAnswer, { logins }) : null;
  return users.map((user, index) => ({ user, ending: answer?.endings[index] ?? 'expired' }));
}

/** Returns whether the cookie's user is waiting for their replica to be cleared. */
async function learnAccount(device: Device, send: Fetch): Promise<boolean> {
  await finishSignOut(device, send);
  const { identity, former = [] } = await device.read();
  const { userId, loginId, owners, ...config } = await call(send, '/api/config', isConfigAnswer);
  noteSiteRevision(config.revision);
  const holder = userId && loginId ? { installationId: config.installationId, userId, loginId } : null;
  // The cookie names the login that 0.2.0 did not note.
  const lapsed =
    identity && !holdsLogin(identity, holder)
      ? [{ ...identity, loginId: identity.loginId ?? (holder ? undefined : (loginId ?? undefined)) }]
      : [];
  const endings = await askEndings(send, [...lapsed, ...former.toReversed()]);

  await device.change((before) => {
    const changedMeanwhile = before.signingOut || before.identity?.signedInAt !== identity?.signedInAt;
    if (changedMeanwhile) return { config };
    let state = { ...before, identity: lapsed[0] ?? before.identity };
    for (const { user, ending } of endings) state = withEnding(state, user, ending);
    if (!holder) return { ...state, config };
    state = withHolder(state, holder, Date.now());
    const actingFor = owners?.find(({ id }) => id === state.actingFor)?.id;
    return { ...state, config, ...(state.identity && { owners, actingFor }) };
  });
  const after = await device.read();
  if (after.identity && holdsLogin(after.identity, holder))
    for (const owner of await assistedBy(after.identity))
      if (!after.owners?.some(({ id }) => id === owner.userId))
        await (await import('./leave-team')).leaveTeam(after.identity, owner, send);
  if (identity && !(after.identity && isSameOwner(identity, after.identity))) forgetWebPush();
  return Boolean(
    holder && after.former?.some((user) => isSameOwner(user, holder) && user.left === 'uncleared'),
  );
}

/**
 * Fetches the server's settings, learns how any login of this device has ended, and takes on the user whom the
 * cookie belongs to. Every 401 leads here.
 */
export async function refreshAccount(device: Device, send: Fetch): Promise<void> {
  await noteStrayReplicas(device);
  const waiting = await learnAccount(device, send).finally(async () => {
    if ((await device.read()).former?.some(({ left }) => left === 'uncleared'))
      await (await import('../replica/former/clear-former')).clearFormerUsers(device);
  });
  if (waiting) await learnAccount(device, send);
}
