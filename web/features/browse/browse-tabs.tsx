import { BrowseNav } from '../../parts/browse-nav';
import type { Filters } from '../../data/use-browse-query';

export function BrowseTabs({ filters: { location, miles } }: { filters: Filters }) {
  return <BrowseNav location={location} miles={miles} />;
}
