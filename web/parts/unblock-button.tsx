import { useMe } from '../data/session';
import { useAct } from '../data/use-send';
import { Button } from '../ui/button';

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
