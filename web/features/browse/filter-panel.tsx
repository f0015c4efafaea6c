import { BUDGET_BUCKETS } from '../../../shared/domain/search/tasks';
import { CATEGORIES } from '../../../shared/values/categories/categories';
import { MAX_MILES } from '../../../shared/values/places/place-filter';
import { CLEARED, isFiltered, type BrowseState, type Filters } from '../../domain/search/use-browse-query';
import { Button } from '../../ui/button';
import { counted } from '../../ui/counted';
import { optionsOf, stepOptions } from '../../ui/option';
import { SelectField } from '../../ui/select-field';
import { LocationFilter } from './location-filter';

const DISTANCES = [5, 10, 25, 50, MAX_MILES];

const within = (miles: number) => `Within ${counted(miles, 'mile')}`;

interface FilterPanelProps {
  state: BrowseState<string>;
  originName: string | null;
}

export function FilterPanel({ state: { set, fields, change }, originName }: FilterPanelProps) {
  return (
    <>
      <LocationFilter value={fields.location} onChange={(location) => change({ location })} />
      <SelectField
        label="Distance"
        hint={originName ? `From ${originName}` : 'Type a town to measure from.'}
        options={[{ value: '', label: 'Any distance' }, ...stepOptions(DISTANCES, fields.miles, within)]}
        value={`${fields.miles ?? ''}`}
        onChange={(miles) => change({ miles: Number(miles) || null })}
      />
      <SelectField<Filters['category']>
        label="Category"
        options={[{ value: '', label: 'All categories' }, ...CATEGORIES.labels]}
        value={fields.category}
        onChange={(category) => change({ category })}
      />
      {set.hasBudget && (
        <SelectField<Filters['budget']>
          label="Budget"
          options={[{ value: '', label: 'Any budget' }, ...optionsOf(BUDGET_BUCKETS)]}
          value={fields.budget}
          onChange={(budget) => change({ budget })}
        />
      )}
      {isFiltered(fields) && (
        <Button variant="ghost" size="sm" className="col-span-full" onClick={() => change(CLEARED)}>
          Clear filters
        </Button>
      )}
    </>
  );
}
