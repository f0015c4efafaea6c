import { UnblockButton } from '../../domain/trust/blocked-notice';
import { useMe } from '../../session/session';
import { Fold } from '../../ui/fold';
import { listOf } from '../../words/lists';
import { shownName } from '../../words/names';
import { t } from '../../words/t';

export function BlockedPeople() {
  const { blocked } = useMe();
  return (
    <Fold
      title={t('Blocked people')}
      value={listOf(blocked.map(({ name }) => shownName(name))) || t('Nobody')}
      description={
        blocked.length
          ? t('No messages, bids or invitations pass between you and them.')
          : t('You have blocked nobody. You can block someone from their profile or your conversation.')
      }
    >
      {blocked.length > 0 && (
        <ul className="-my-2 divide-y">
          {blocked.map(({ id, name }) => (
            <li key={id} className="flex items-center justify-between gap-3 py-2">
              <span dir="auto" className="min-w-0 font-medium">
                {shownName(name)}
              </span>
              <UnblockButton personId={id} />
            </li>
          ))}
        </ul>
      )}
    </Fold>
  );
}
