import { clsx } from 'clsx';
import { Heart } from 'lucide-react';
import type { MouseEvent } from 'react';
import { hasBlocked, mayPost } from '../../../shared/domain/people/person';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { IconButton } from '../../ui/button';
import { useAct } from '../../mutations/use-send';
import { t } from '../../words/t';

interface FavouriteButtonProps {
  personId: string;
  name: string;
  /** False for someone who takes no tasks, who can then only be removed. */
  hireable?: boolean;
  className?: string;
}

export function FavouriteButton({ personId, name, hireable = true, className }: FavouriteButtonProps) {
  const me = useMe();
  const act = useAct();
  const { actingFor } = useAccount();
  const pressed = me.favourites.some(({ id }) => id === personId);
  const addable = hireable && mayPost(me) && personId !== me.id && !hasBlocked(me, personId);
  if (actingFor || (!pressed && !addable)) return null;

  function toggle(event: MouseEvent) {
    // The second tap of a double tap would undo the first.
    if (event.detail > 1) return;
    void act(
      { name: pressed ? 'person.unfavourite' : 'person.favourite', input: { personId } },
      { about: name },
    );
  }

  return (
    <IconButton
      icon={Heart}
      label={t('Favorite: {name}', { name })}
      aria-pressed={pressed}
      className={clsx('relative', pressed && '[&>svg]:fill-current [&>svg]:text-brand', className)}
      onClick={toggle}
    />
  );
}
