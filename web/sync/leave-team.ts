import type { VerdictsAnswer } from '../../shared/domain/teams/answers';
import { fields, listOf, number, text } from '../http/checks';
import { call, type Fetch } from '../http/http';
import { inTurn } from '../replica/former/clear-former';
import { forgetOwner, keepAsRefused, unsentIn } from '../replica/former/former-owners';
import { assistedBy } from '../replica/former/former-users';
import { isSameOwner, Replica, type Owner } from '../replica/replica';

const isVerdicts = fields<VerdictsAnswer>({
  verdicts: listOf(fields({ replicaId: text, lastN: number, refused: listOf(number) })),
});

/** Empties the replica of an owner whom the user no longer assists, and brings what never took effect to their own. */
export async function bringBackWork(theirs: Replica, own: Replica, send: Fetch): Promise<void> {
  const name = await forgetOwner(theirs);
  const { waiting, refused } = await unsentIn(theirs);
  // An entry may have reached the server with only its answer lost.
  const asked = {
    ownerId: theirs.owner.userId,
    replicaIds: [...new Set(waiting.map((one) => one.replicaId))],
  };
  const { verdicts } = waiting.length
    ? await call(send, '/api/team/verdicts', isVerdicts, asked)
    : { verdicts: [] };
  const lost = waiting.filter(
    ({ n, replicaId }) =>
      !verdicts.some((one) => one.replicaId === replicaId && one.lastN >= n && !one.refused.includes(n)),
  );
  await keepAsRefused(own, theirs, [...refused, ...lost], name);
}

/** Every step can run again, so the next start finishes one that is cut short. */
export const leaveTeam = (user: Owner, owner: Owner, send: Fetch) =>
  inTurn(async () => {
    // Another tab may have done it meanwhile.
    if (!(await assistedBy(user)).some((one) => isSameOwner(one, owner))) return;
    // As no user, since an earlier login may have left it closed.
    const [theirs, own] = [new Replica({ ...owner, arrivedAt: -1 }), new Replica(user)];
    try {
      await bringBackWork(theirs, own, send);
    } finally {
      theirs.close();
      own.close();
    }
    await theirs.delete();
  });
