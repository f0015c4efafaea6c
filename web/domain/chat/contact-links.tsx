import { Handshake, MessageCircle } from 'lucide-react';
import type { Card } from '../../../shared/domain/people/card';
import { hasBlocked, mayBid, mayPost } from '../../../shared/domain/people/person';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import type { ButtonLook } from '../../ui/look/button-classes';
import { t } from '../../words/t';
import { threadPath } from './thread-path';

type ContactProps = { card: Card } & Pick<ButtonLook, 'variant' | 'size' | 'className'>;

export function MessagePersonLink({ card, ...look }: ContactProps) {
  const me = useMe();
  const { actingFor } = useAccount();
  if (actingFor || me.id === card.id || hasBlocked(me, card.id)) return null;
  return (
    <ButtonLink to={threadPath(card.id)} variant="secondary" icon={MessageCircle} {...look}>
      {t('verb::Message')}
    </ButtonLink>
  );
}

export function HireLink({ card, ...look }: ContactProps) {
  const me = useMe();
  if (me.id === card.id || hasBlocked(me, card.id) || !mayPost(me) || !mayBid(card)) return null;
  if (card.invited)
    return <p className="self-center text-center text-sm text-muted">{t('Has not joined yet')}</p>;
  return (
    <ButtonLink to={`/post-task?invite=${card.id}`} icon={Handshake} {...look}>
      {t('Hire Directly')}
    </ButtonLink>
  );
}
