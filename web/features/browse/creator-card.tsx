import { categoriesIn } from '../../../shared/people/browse';
import { cardAs } from '../../../shared/people/card';
import { creatorTallies, Tallies } from '../../parts/tallies';
import { PersonCard, SomeCategories, type PersonCardProps } from './person-card';

export function CreatorCard({ card, origin }: PersonCardProps) {
  return (
    <PersonCard card={cardAs('creator', card)} origin={origin}>
      <Tallies counts={creatorTallies(card)} />
      <SomeCategories
        categories={categoriesIn('creators', card)}
        limit={3}
        more={(count) => `+${count} more`}
      />
    </PersonCard>
  );
}
