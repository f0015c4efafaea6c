import { Ban } from 'lucide-react';
import { hasBlocked } from '../../../shared/domain/people/person';
import { useAct } from '../../mutations/use-send';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

export function UnblockButton({ personId }: { personId: string }) {
  const act = useAct();
  const about = useMe().blocked.find(({ id }) => id === personId)?.name;
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-label={t('Unblock {name}', { name: about ?? '' })}
      onClick={() => void act({ name: 'person.unblock', input: { personId } }, { about })}
    >
      {t('Unblock')}
    </Button>
  );
}

/** Shows nothing unless the user has blocked this person. */
export function BlockedNotice({ personId, className }: { personId: string; className?: string }) {
  if (!hasBlocked(useMe(), personId)) return null;
  return (
    <Notice
      tone="neutral"
      icon={Ban}
      title={t('You have blocked this person')}
      className={className}
      actions={<UnblockButton personId={personId} />}
    >
      {t('No messages, bids or invitations pass either way.')}
    </Notice>
  );
}
