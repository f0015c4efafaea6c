import type { OidcProblem } from '../../../shared/domain/accounts/oidc';
import { firstName, lastName } from '../../../shared/domain/people/credentials';
import { newProfile } from '../../../shared/domain/people/profile';
import { email as emailInput } from '../../../shared/values/input/email';
import type { Services } from '../../sync/services';
import { offerMail } from '../account-mail/account-mail';
import { confirming } from '../account-mail/address-steps';
import { dropPasswordLinks } from '../links/links';
import { ProfileEntity } from '../people/entities';
import { runSteps, type Step } from '../people/profile-steps';
import { openAccount, whileActive } from './accounts';
import { OidcLinkEntity } from './entities';
import type { Vouched } from './oidc-provider';
import { claim } from './passwords';

export class OidcRefusal extends Error {
  constructor(readonly problem: OidcProblem) {
    super(problem);
  }
}

const ownerOf = async ({ database }: Services, { issuer, subject }: Vouched) =>
  (await database.em().findOne(OidcLinkEntity, { issuer, subject }))?.userId;

const linking = ({ issuer, subject }: Vouched): Step => ({
  async sql(db, userId) {
    const { rowCount } = await db.query(
      'insert into identity (issuer, subject, user_id) values ($1, $2, $3) on conflict do nothing',
      [issuer, subject, userId],
    );
    if (!rowCount) throw new OidcRefusal('already-connected');
    await dropPasswordLinks(db, userId);
  },
  decide: claim,
});

/** A local address need not be confirmed, so whoever can already sign in with it may not be its owner. */
const whileUnclaimed: Step = {
  async sql(db, userId) {
    const { rowCount } = await db.query(
      'select from password where user_id = $1 union all select from identity where user_id = $1',
      [userId],
    );
    if (rowCount) throw new OidcRefusal('email-taken');
  },
};

/** A name that is missing or unusable stays empty, and profile setup asks for it. */
function namesIn({ given_name, family_name, name }: Vouched['claims']) {
  const [first, ...rest] = typeof name === 'string' ? name.trim().split(/\s+/) : [];
  return {
    firstName: firstName.safeParse(given_name ?? first).data ?? '',
    lastName: lastName.safeParse(family_name ?? rest.join(' ')).data ?? '',
  };
}

/** The account that this login at the provider leads to: its own, an invitation that it claims, or a new one. */
export async function accountFor(services: Services, vouched: Vouched, language = ''): Promise<string> {
  const ownerId = await ownerOf(services, vouched);
  if (ownerId) return ownerId;
  const { claims } = vouched;
  const email = emailInput.safeParse(claims.email).data;
  if (!email) throw new OidcRefusal('no-email');

  // Some providers send the flag as text.
  const verified = claims.email_verified === true || claims.email_verified === 'true';
  const holder = await services.database.em().findOne(ProfileEntity, { email }, { fields: ['id'] });
  if (holder) {
    if (!verified) throw new OidcRefusal('email-taken');
    await runSteps(services, holder.id, [
      whileUnclaimed,
      whileActive,
      linking(vouched),
      confirming(services, email),
    ]);
    return holder.id;
  }
  const userId = await openAccount(services, (id) => {
    const profiles = [newProfile({ id, email, language, ...namesIn(claims) }, services.clock())];
    const creating: Step = { decide: (batch) => batch.apply({ changes: { profiles } }) };
    return [creating, linking(vouched), ...(verified ? [confirming(services, email)] : [])];
  });
  if (!verified) await offerMail(services, 'confirm-email', email, userId);
  return userId;
}

export async function connect(services: Services, userId: string, vouched: Vouched): Promise<void> {
  const ownerId = await ownerOf(services, vouched);
  if (!ownerId) await runSteps(services, userId, [whileActive, linking(vouched)]);
  else if (ownerId !== userId) throw new OidcRefusal('identity-taken');
}
