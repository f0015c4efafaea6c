import type { Ending } from '../../shared/protocol/logins';
import type { DeviceState, FormerUser, Identity } from '../replica/device';
import { isWorthNoting } from '../replica/former/former-users';
import { isSameOwner, type Owner } from '../replica/replica';

/** Whose login the cookie is. */
export type Holder = Owner & { loginId: string };

export function departed(state: DeviceState, ended: FormerUser['ended'], turnedAway = false): DeviceState {
  const { identity, former = [] } = state;
  const earlier = former.map((user) => ({ ...user, turnedAway: false })).filter(isWorthNoting);
  if (!identity) return { ...state, former: earlier };
  const { installationId, userId, loginId, arrivedAt } = identity;
  const user: FormerUser = {
    installationId,
    userId,
    loginId,
    arrivedAt,
    ended,
    left: 'uncleared',
    turnedAway,
  };
  return {
    ...state,
    identity: null,
    push: undefined,
    owners: undefined,
    actingFor: undefined,
    former: [...earlier, user],
  };
}

/** Takes in how a login has ended. A restored database may have forgotten a revocation, which still stands. */
export function withEnding(state: DeviceState, owner: Owner, ending: Ending): DeviceState {
  const { identity, former = [] } = state;
  if (identity && isSameOwner(identity, owner))
    return ending === 'expired'
      ? { ...state, identity: { ...identity, expired: true } }
      : departed(state, ending, true);
  const revised = former.map((user): FormerUser => {
    const settled = ending === 'expired' || [ending, 'deleted', 'logged-out'].includes(user.ended);
    if (settled || !isSameOwner(user, owner)) return user;
    return { ...user, ended: ending, left: user.left === 'nothing' ? 'nothing' : 'uncleared' };
  });
  return { ...state, former: revised };
}

/** Release 0.2.0 did not note which login it had. */
export const holdsLogin = (identity: Identity | null, holder: Holder | null) =>
  Boolean(
    identity &&
    holder &&
    isSameOwner(identity, holder) &&
    (identity.loginId ? identity.loginId === holder.loginId : !identity.expired),
  );

/** Takes on the cookie's user, unless their replica has yet to be cleared. */
export function withHolder(state: DeviceState, holder: Holder, now: number): DeviceState {
  const { identity } = state;
  if (identity && isSameOwner(identity, holder)) {
    const signedInAt = holdsLogin(identity, holder) && !identity.expired ? identity.signedInAt : now;
    return { ...state, identity: { ...identity, ...holder, signedInAt, expired: false } };
  }
  const earlier = state.former?.find((user) => isSameOwner(user, holder));
  // Only a database that was set back to a snapshot brings a revoked cookie back to life.
  if (earlier?.loginId === holder.loginId && earlier.ended !== 'expired')
    return { ...state, signingOut: true };
  const vacated = departed(state, 'expired');
  if (earlier?.left === 'uncleared') return vacated;
  return {
    ...vacated,
    identity: { ...holder, arrivedAt: now, signedInAt: now, expired: false },
    former: vacated.former?.filter((user) => !isSameOwner(user, holder)),
  };
}
