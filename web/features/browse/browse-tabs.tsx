import { BrowseNav } from '../../domain/search/browse-nav';
import type { Filters } from '../../domain/search/use-browse-query';

export function BrowseTabs({ filters: { location, miles } }: { filters: Filters }) {
  return <BrowseNav location={location} miles={miles} />;
}
