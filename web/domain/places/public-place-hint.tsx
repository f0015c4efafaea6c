import { useDeferredValue, useMemo } from 'react';
import type { Gazetteer } from '../../../shared/values/places/gazetteer';
import { looksLikeStreetAddress } from '../../../shared/values/places/street-address';
import { useMe } from '../../session/session';
import { t } from '../../words/t';
import { didYouMean } from './check-place';
import { useGazetteer } from './use-places';

interface PublicPlaceHintProps {
  place: string;
  /** What becomes of whatever was typed with the town. */
  advice?: string;
  /** Something else that this place brings about. */
  warning?: string | undefined;
}

function noteOn(typed: string, gazetteer: Gazetteer, advice: string): string {
  const match = gazetteer.find(typed);
  if (match.kind === 'found')
    return match.rest ? `${t('Only “{town}” will be shown.', { town: match.label })} ${advice}` : '';
  if (match.kind !== 'unknown') return '';
  // It may be the start of a name or a ZIP code.
  if (gazetteer.completes(typed)) return '';
  const guesses = didYouMean(typed, gazetteer);
  return looksLikeStreetAddress(typed)
    ? t('An address is never shown. Add the town or ZIP code.') + guesses
    : t('Not found, so it will read “distance unknown” and be near nothing.') + guesses;
}

/** Says, as a place is typed, what others will see of it. */
export function PublicPlaceHint({
  place,
  advice = t('The rest is not saved.'),
  warning,
}: PublicPlaceHintProps) {
  const typed = useDeferredValue(place.trim());
  const me = useMe();
  // Forms start with the user's own town, which is no reason to download anything.
  const gazetteer = useGazetteer(typed !== '' && typed !== me.location);
  const note = useMemo(
    () => (typed && gazetteer ? noteOn(typed, gazetteer, advice) : ''),
    [typed, gazetteer, advice],
  );
  return (
    <>
      {t('This is public, so give only a town.')}{' '}
      <span role="status" className="block font-medium text-warning not-empty:mt-1">
        {[note, warning].filter(Boolean).join(' ')}
      </span>
    </>
  );
}
