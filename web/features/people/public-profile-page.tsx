import { Pencil } from 'lucide-react';
import { useParams } from 'react-router-dom';
import type { Card } from '../../../shared/people/card';
import { fullName, mayBid, mayPost } from '../../../shared/people/profile';
import { useSession } from '../../data/session';
import { ButtonLink } from '../../ui/button';
import { Page } from '../../ui/page';
import { MissingPerson } from './missing-person';
import { OpenTasks } from './open-tasks';
import { ProfileReviews } from './profile-reviews';
import { ProfileServices } from './profile-services';
import { ProfileSummary } from './profile-summary';
import { useCard } from './use-card';

function PublicProfile({ card }: { card: Card }) {
  const mine = useSession().userId === card.id;
  return (
    <Page
      title={fullName(card)}
      subtitle={mine && 'This is how others see you.'}
      actions={
        mine && (
          <ButtonLink to="/profile" variant="secondary" icon={Pencil}>
            Edit Profile
          </ButtonLink>
        )
      }
    >
      <div className="grid grid-cols-1 items-start gap-8 lg:grid-cols-[21rem_minmax(0,1fr)]">
        <ProfileSummary card={card} />
        <div className="flex flex-col gap-8">
          {mayBid(card) && <ProfileServices card={card} />}
          {mayPost(card) && <OpenTasks creatorId={card.id} />}
          <ProfileReviews card={card} />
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
