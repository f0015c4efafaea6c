import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { useAct } from '../../mutations/use-send';

export function UnblockButton({ personId }: { personId: string }) {
  const act = useAct();
  const about = useMe().blocked.find(({ id }) => id === personId)?.name;
  return (
    <Button
      variant="secondary"
      size="sm"
      aria-label={`Unblock ${about ?? ''}`}
      onClick={() => void act({ name: 'person.unblock', input: { personId } }, { about })}
    >
      Unblock
    </Button>
  );
}
