import { ChevronDown } from 'lucide-react';
import { startTransition, Suspense, useCallback, useState } from 'react';
import { PersonAvatar } from '../../domain/people/person-avatar';
import { useSession } from '../../session/session';
import { ErrorBoundary } from '../../ui/loading/error-boundary';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { OfferReload } from '../../ui/loading/on-demand';
import { menuButtonClasses } from '../../ui/look/button-classes';
import { fullName } from '../../words/names';
import { t } from '../../words/t';

const AccountMenu = lazyNamed(() => import('./account-menu'), 'AccountMenu');

/** A plain button until it is first pressed, which keeps Headless UI out of the first download. */
export function AccountButton() {
  const { me } = useSession();
  const [wanted, setWanted] = useState(false);
  const unwant = useCallback(() => setWanted(false), []);
  const name = me?.firstName || me?.email || t('Account');
  const label = t('Account menu: {name}', { name });
  const trigger = (
    <>
      <PersonAvatar pictureId={me?.picture?.id} size="sm" name={me ? fullName(me) : ''} />
      <span dir="auto" className="max-w-28 truncate text-sm max-xl:hidden">
        {name}
      </span>
      <ChevronDown aria-hidden className="size-4 text-muted max-lg:hidden" />
    </>
  );
  const plain = (
    <button
      type="button"
      aria-label={label}
      aria-haspopup="menu"
      aria-expanded={false}
      className={menuButtonClasses}
      onClick={() => startTransition(() => setWanted(true))}
    >
      {trigger}
    </button>
  );
  // In a transition the plain button stays, with its focus, while the menu loads.
  return (
    <Suspense fallback={plain}>
      {wanted ? (
        <ErrorBoundary fallback={() => <OfferReload onClose={unwant} />}>
          <AccountMenu label={label} trigger={trigger} />
        </ErrorBoundary>
      ) : (
        plain
      )}
    </Suspense>
  );
}
