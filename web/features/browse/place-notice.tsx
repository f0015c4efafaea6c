import { MapPin, MapPinOff } from 'lucide-react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { TextLink } from '../../ui/text-link';
import type { BrowsePlace } from './use-browse-place';

export function PlaceNotice({ place, onPick }: { place: BrowsePlace; onPick: (town: string) => void }) {
  return (
    <div aria-live="polite" className="empty:absolute">
      {place.namesakes.length > 0 ? (
        <Notice
          icon={MapPin}
          title="Which one do you mean?"
          actions={place.namesakes.map((town) => (
            <Button key={town} size="sm" variant="secondary" onClick={() => onPick(town)}>
              {town}
            </Button>
          ))}
        >
          Several towns have that name, and distances are measured from one.
        </Notice>
      ) : (
        place.adrift && (
          <Notice icon={MapPinOff} title="There is nowhere to measure from">
            Distance is ignored until you type a town in the Location filter, or{' '}
            <TextLink to="/profile">add yours to your profile</TextLink>.
          </Notice>
        )
      )}
    </div>
  );
}
