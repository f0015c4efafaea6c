import { CircleAlert, CloudOff } from 'lucide-react';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';

/** Stands for a page's subject that is not on the device, and could not be looked up. */
export function LookupFailure({ noun }: { noun: string }) {
  const { connection, retry } = useSession();
  const offline = connection === 'offline';
  return (
    <EmptyState
      icon={offline ? CloudOff : CircleAlert}
      title={offline ? `This ${noun} is not on this device` : `Error loading ${noun}.`}
      text={
        offline
          ? 'It will be looked up as soon as the server can be reached.'
          : 'The server did not give an answer.'
      }
      action={<Button onClick={offline ? retry : () => location.reload()}>Try again</Button>}
    />
  );
}
