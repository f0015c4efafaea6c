import { cardAs } from '../../../shared/domain/people/card';
import { categoriesIn } from '../../../shared/domain/search/people';
import { creatorTallies, Tallies } from '../../domain/people/tallies';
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
