import { CircleAlert, CloudOff } from 'lucide-react';
import { msg } from '../../shared/values/words/message';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { t } from '../words/t';

const TITLES = {
  task: { offline: msg('This task is not on this device'), failed: msg('Error loading task.') },
  profile: { offline: msg('This profile is not on this device'), failed: msg('Error loading profile.') },
};

/** Stands for a page's subject that is not on the device, and could not be looked up. */
export function LookupFailure({ kind }: { kind: keyof typeof TITLES }) {
  const { connection, retry } = useSession();
  const offline = connection === 'offline';
  return (
    <EmptyState
      icon={offline ? CloudOff : CircleAlert}
      title={t(TITLES[kind][offline ? 'offline' : 'failed'])}
      text={
        offline
          ? t('It will be looked up as soon as the server can be reached.')
          : t('The server did not give an answer.')
      }
      action={<Button onClick={offline ? retry : () => location.reload()}>{t('Try Again')}</Button>}
    />
  );
}
