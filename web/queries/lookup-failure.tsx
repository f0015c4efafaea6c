import { CircleAlert, CloudOff } from 'lucide-react';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { t } from '../words/t';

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
          ? t('It will be looked up as soon as the server can be reached.')
          : t('The server did not give an answer.')
      }
      action={<Button onClick={offline ? retry : () => location.reload()}>{t('Try again')}</Button>}
    />
  );
}
