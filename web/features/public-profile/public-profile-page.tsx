import { Pencil } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { cardOf, type Card } from '../../../shared/domain/people/card';
import { mayBid, mayPost } from '../../../shared/domain/people/person';
import { ID_PATTERN } from '../../../shared/values/input/fields';
import { msg } from '../../../shared/values/words/message';
import { PhotoGrid } from '../../domain/files/photo-grid';
import { LicenseRow } from '../../domain/licenses/license-list';
import { BlockedNotice } from '../../domain/trust/blocked-notice';
import { PersonMenu } from '../../domain/trust/person-menu';
import { useLookupOf, type LookupState } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { TitledSection } from '../../ui/titled-section';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import { MissingPerson } from './missing-person';
import { OpenTasks } from './open-tasks';
import { ProfileReviews } from './profile-reviews';
import { ProfileServices } from './profile-services';
import { ProfileSummary } from './profile-summary';

function useCard(id: string): { card: Card | undefined; lookup: LookupState } {
  const me = useMe();
  const row = useQuery(async (replica) => (await replica.rows('cards').get(id)) ?? null, [id]);
  const possible = ID_PATTERN.test(id);
  const lookup = useLookupOf(row, possible ? { kind: 'person', id } : null);
  // The user's own profile has the edits that are still waiting to be sent.
  return { card: id === me.id ? cardOf(me) : row?.view, lookup: possible ? lookup : 'done' };
}

const HOW_OTHERS_SEE_ME = {
  public: msg('This is how others see you.'),
  limited: msg(
    'Your profile is limited: verified creators see your name and rating, and nobody sees the rest.',
  ),
  private: msg('Your profile is private: only you see this page.'),
};

function Work({ card }: { card: Card }) {
  if (card.limited)
    return <Notice tone="neutral">{t('This profile is limited to a name and a rating.')}</Notice>;
  return (
    <>
      {mayBid(card) && card.bio && (
        <TitledSection title={t('profile::About')}>
          <p dir="auto" className="whitespace-pre-line">
            {card.bio}
          </p>
        </TitledSection>
      )}
      {mayBid(card) && card.portfolio.length > 0 && (
        <TitledSection title={t('Portfolio')}>
          <PhotoGrid photos={card.portfolio} label={t('Portfolio')} />
        </TitledSection>
      )}
      {mayBid(card) && <ProfileServices card={card} />}
      {card.licenses.length > 0 && (
        <TitledSection title={t('Licenses and insurance')}>
          <ul className="divide-y">
            {card.licenses.map((license) => (
              <LicenseRow key={license.id} license={license} />
            ))}
          </ul>
        </TitledSection>
      )}
      {mayPost(card) && <OpenTasks creatorId={card.id} />}
      <ProfileReviews card={card} />
    </>
  );
}

function PublicProfile({ card }: { card: Card }) {
  const me = useMe();
  const mine = me.id === card.id;
  const { actingFor } = useAccount();
  return (
    <Page
      title={fullName(card)}
      subtitle={mine && t(HOW_OTHERS_SEE_ME[me.profilePrivacy])}
      actions={
        mine ? (
          !actingFor && (
            <ButtonLink to="/profile" variant="secondary" icon={Pencil}>
              {t('Edit Profile')}
            </ButtonLink>
          )
        ) : (
          <PersonMenu personId={card.id} name={fullName(card)} />
        )
      }
    >
      <BlockedNotice personId={card.id} />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-6 lg:grid-cols-[21rem_minmax(0,1fr)]">
        <ProfileSummary card={card} />
        <div className="flex flex-col gap-6">
          <Work card={card} />
        </div>
      </div>
    </Page>
  );
}

export function PublicProfilePage() {
  const { id = '' } = useParams();
  const { card, lookup } = useCard(id);
  return card ? <PublicProfile key={id} card={card} /> : <MissingPerson id={id} lookup={lookup} />;
}
