import { looksLikeStreetAddress } from '../../shared/places/street-address';

interface PublicPlaceHintProps {
  place: string;
  /** What to do instead of typing a street address. */
  advice?: string;
}

export function PublicPlaceHint({ place, advice = 'Leave the street out.' }: PublicPlaceHintProps) {
  return (
    <>
      This is public, so give only a town.{' '}
      <span role="status" className="block font-medium text-warning not-empty:mt-1">
        {looksLikeStreetAddress(place) && `This looks like a street address. ${advice}`}
      </span>
    </>
  );
}
