import { hasBlocked, mayBid } from '../../../shared/domain/people/person';
import { personSearchable } from '../../../shared/domain/search/people';
import { fold } from '../../../shared/values/input/fold';
import { msg, type Message } from '../../../shared/values/words/message';
import { views } from '../../queries/rows';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { fullName, placeName } from '../../words/names';

export interface KnownDoer {
  id: string;
  name: string;
  tie: Message | null;
  location: string;
  searchText: string;
}

async function readKnownDoers(replica: Replica): Promise<KnownDoer[]> {
  const { userId } = replica.owner;
  const me = (await replica.rows('profiles').get(userId))?.view;
  if (!me) return [];
  const cards = new Map(views(await replica.rows('cards').toArray()).map((card) => [card.id, card]));
  const hires = views(await replica.rows('agreements').toArray())
    .filter(({ creatorId, status }) => creatorId === userId && status !== 'called-off')
    .sort((a, b) => b.createdAt - a.createdAt);
  const others = [...cards.values()].sort((a, b) => b.standing.rating - a.standing.rating);

  const known = new Map<string, KnownDoer>();
  function add(id: string, lastKnownAs: string, tie: KnownDoer['tie']) {
    const card = cards.get(id);
    if (known.has(id) || card?.invited || (card && !mayBid(card))) return;
    const name = card ? fullName(card) : lastKnownAs;
    const searchText = card ? personSearchable(card).searchText : fold(name);
    known.set(id, { id, name, tie, location: placeName(card?.location ?? ''), searchText });
  }
  for (const { id, name } of me.favourites) add(id, name, msg('doer::Favorite'));
  for (const { doer } of hires) add(doer.id, fullName(doer), msg('doer::Hired before'));
  for (const { id } of others) add(id, '', null);
  return [...known.values()].filter(({ id }) => id !== userId && !hasBlocked(me, id));
}

/** Whom the user could invite: favourites, then past hires, then the other doers on the device by rating. */
export const useKnownDoers = () => useQuery(readKnownDoers, []);
