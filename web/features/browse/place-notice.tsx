import { MapPin, MapPinOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { mayBid } from '../../../shared/domain/people/person';
import { isRemote, pointOf } from '../../../shared/values/places/place';
import { useMe } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { TextLink } from '../../ui/text-link';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import type { BrowsePlace } from './use-browse-place';

interface PlaceNoticeProps {
  place: BrowsePlace;
  onPick: (town: string) => void;
}

const link = (words: ReactNode) => <TextLink to="/profile#town">{words}</TextLink>;

/** Asks a doer for their town. One whose place is Remote has answered. */
export function AskForTown() {
  const me = useMe();
  if (!mayBid(me) || pointOf(me) || isRemote(me)) return null;
  return (
    <Notice icon={MapPinOff} title={t('Where do you work?')}>
      {me.location && `${t('“{place}” is not on our map.', { place: me.location })} `}
      {rich('You hear only of remote tasks until you <link>add your town to your profile</link>.', { link })}
    </Notice>
  );
}

export function PlaceNotice({ place, onPick }: PlaceNoticeProps) {
  return (
    <div aria-live="polite" className="empty:absolute">
      {place.namesakes.length > 0 ? (
        <Notice
          icon={MapPin}
          title={t('Which one do you mean?')}
          actions={place.namesakes.map((town) => (
            <Button key={town} size="sm" variant="secondary" onClick={() => onPick(town)}>
              {town}
            </Button>
          ))}
        >
          {t('Several towns have that name, and distances are measured from one.')}
        </Notice>
      ) : (
        place.adrift && (
          <Notice icon={MapPinOff} title={t('There is nowhere to measure from')}>
            {rich(
              'Distance is ignored until you type a town in the Location filter, or <link>add yours to your profile</link>.',
              { link },
            )}
          </Notice>
        )
      )}
    </div>
  );
}
