import { randomBytes } from 'node:crypto';
import { nanoid } from 'nanoid';
import { accountAlert } from '../../../shared/domain/alerts/notification';
import { fullName } from '../../../shared/domain/people/person';
import { personAggregate } from '../../../shared/domain/people/profile';
import { JOIN_PATH, MAX_ASSISTANTS, MAX_OWNERS } from '../../../shared/domain/teams/team';
import { refuse } from '../../../shared/values/refusals/refusal';
import { DAY } from '../../../shared/values/time/time';
import { phrase, type Phrase } from '../../../shared/values/words/phrase';
import type { Queryable } from '../../platform/database/transaction';
import { found, refusalError } from '../../platform/http/api-error';
import { tokenDigest } from '../../platform/sessions/token-digest';
import type { Batch } from '../../sync/batch';
import type { Services } from '../../sync/services';
import { spent } from '../links/links';
import { TeamSeatEntity } from './entities';
import { teamOf } from '../assisting/seats';

const INVITATION_LASTS = 7 * DAY;

const SEAT_NOT_FOUND = refuse('not-found', phrase('team.seat-not-found'));

const conflict = (said: Phrase) => refusalError(refuse('conflict', said));

const locking = (...ids: (string | null)[]) => [
  { writes: ids.flatMap((id) => (id ? personAggregate(id) : [])) },
];

const nameIn = ({ rows }: Batch, id: string) => rows.within('profiles', id).map(fullName).join();

const tell = (batch: Batch, { clock }: Services, userId: string, news: Phrase) =>
  batch.apply({
    changes: {},
    events: [accountAlert(userId, clock(), { news, detail: null, path: '/settings#team' })],
  });

/** `path` goes after the server's address. */
export async function invite({ writer, clock }: Services, ownerId: string, label: string) {
  const [id, token, now] = [nanoid(), randomBytes(24).toString('base64url'), clock()];
  const expiresAt = now + INVITATION_LASTS;
  await writer.transact(
    locking(ownerId),
    () => null,
    async (db) => {
      if ((await teamOf(db, ownerId, now)).assistants.length >= MAX_ASSISTANTS)
        throw conflict(phrase('team.full', { max: MAX_ASSISTANTS }));
      await db.query(
        'insert into team_seat (id, owner_id, label, digest, expires_at, created_at) values ($1, $2, $3, $4, $5, $6)',
        [id, ownerId, label, tokenDigest(token), new Date(expiresAt), new Date(now)],
      );
    },
  );
  return { id, token, path: `${JOIN_PATH}?token=${token}`, expiresAt };
}

/** Whose invitation it is. Reading does not use it up. */
export async function inviterOf({ database, reader, clock }: Services, token: string) {
  const seat = await database
    .em()
    .findOne(TeamSeatEntity, { digest: tokenDigest(token), expiresAt: { $gt: clock() } });
  const owner = seat && (await reader.rows([personAggregate(seat.ownerId)])).get('profiles', seat.ownerId);
  if (owner?.status !== 'active') throw spent();
  return { id: owner.id, name: fullName(owner) };
}

export async function join(services: Services, assistantId: string, token: string) {
  const owner = await inviterOf(services, token);
  if (owner.id === assistantId) throw conflict(phrase('team.own-link'));
  async function takeSeat(db: Queryable) {
    const { owners } = await teamOf(db, assistantId, services.clock());
    if (owners.some(({ userId }) => userId === owner.id)) throw conflict(phrase('team.already-on-it'));
    if (owners.length >= MAX_OWNERS) throw conflict(phrase('team.too-many-owners', { max: MAX_OWNERS }));
    const { rowCount } = await db.query(
      `update team_seat set assistant_id = $2, label = '', digest = null, expires_at = null where digest = $1`,
      [tokenDigest(token), assistantId],
    );
    if (!rowCount) throw spent();
  }
  await services.writer.transact(
    locking(owner.id, assistantId),
    (batch) =>
      tell(
        batch,
        services,
        owner.id,
        phrase('alert.assistant-joined', { assistant: nameIn(batch, assistantId) }),
      ),
    takeSeat,
  );
  return owner;
}

/** Whoever leaves a team may have seen any of the owner's links for contractors. */
export const revokeTaskLinks = (db: Queryable, ownerIds: string[]) =>
  db.query('delete from task_link where creator_id = any($1)', [ownerIds]);

/** The owner removes an assistant or revokes an invitation, or the assistant leaves. */
export async function endSeat(services: Services, userId: string, id: string): Promise<void> {
  const theirs = { id, $or: [{ ownerId: userId }, { assistantId: userId }] };
  const seat = await services.database.em().findOne(TeamSeatEntity, theirs);
  const { ownerId, assistantId } = found(seat ?? undefined, SEAT_NOT_FOUND);
  await services.writer.transact(
    locking(ownerId, assistantId),
    (batch) => {
      // Any change to the owner's feed has the seat of each socket on it checked at once.
      batch.update('profiles', ownerId, ({ updatedAt }) => ({
        updatedAt: Math.max(services.clock(), updatedAt + 1),
      }));
      if (!assistantId) return;
      if (userId === ownerId)
        tell(
          batch,
          services,
          assistantId,
          phrase('alert.removed-from-team', { owner: nameIn(batch, ownerId) }),
        );
      else
        tell(
          batch,
          services,
          ownerId,
          phrase('alert.assistant-left', { assistant: nameIn(batch, assistantId) }),
        );
    },
    async (db) => {
      if (assistantId) await revokeTaskLinks(db, [ownerId]);
      await db.query('delete from team_seat where id = $1', [id]);
    },
  );
}
