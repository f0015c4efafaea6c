import { clsx } from 'clsx';
import { MapPin, SlidersHorizontal } from 'lucide-react';
import { useId, useState } from 'react';
import { BUDGET_BUCKETS, NO_FILTERS, SORTS, type BrowseQuery } from '../../../shared/tasks/browse';
import { CATEGORIES } from '../../../shared/tasks/categories';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { SelectField } from '../../ui/select-field';
import { TextField } from '../../ui/text-field';

function optionsOf<Key extends string>(table: Record<Key, { label: string }>) {
  return (Object.keys(table) as Key[]).map((value) => ({ value, label: table[value].label }));
}

interface BrowseFiltersProps {
  query: BrowseQuery;
  onChange: (change: Partial<BrowseQuery>) => void;
}

/** A panel beside the list on a wide screen, and a single row above it on a narrow one. */
export function BrowseFilters({ query, onChange }: BrowseFiltersProps) {
  const panelId = useId();
  const [expanded, setExpanded] = useState(false);
  // The address follows a keystroke a moment later, too late to drive the input without moving its caret.
  const [typed, setTyped] = useState<string | null>(null);
  const active = [query.category, query.location, query.budget].filter(Boolean).length;

  return (
    <div role="search" aria-label="Filter tasks" className="flex flex-col gap-3 lg:sticky lg:top-24">
      <div className="flex gap-2">
        <SelectField
          label="Sort by"
          hideLabel
          className="flex-1"
          options={optionsOf(SORTS)}
          value={query.sort}
          onChange={(sort) => onChange({ sort })}
        />
        <Button
          variant="secondary"
          icon={SlidersHorizontal}
          className="lg:hidden"
          aria-expanded={expanded}
          aria-controls={panelId}
          onClick={() => setExpanded(!expanded)}
        >
          Filters{active > 0 && ` (${active})`}
        </Button>
      </div>
      <Card id={panelId} className={clsx('grid gap-4 sm:max-lg:grid-cols-3', !expanded && 'max-lg:hidden')}>
        <SelectField<BrowseQuery['category']>
          label="Category"
          options={[{ value: '', label: 'All categories' }, ...CATEGORIES.labels]}
          value={query.category}
          onChange={(category) => onChange({ category })}
        />
        <TextField
          label="Location"
          icon={MapPin}
          placeholder="Anywhere"
          autoComplete="off"
          value={typed ?? query.location}
          onChange={(location) => {
            setTyped(location);
            onChange({ location });
          }}
          onBlur={() => setTyped(null)}
        />
        <SelectField<BrowseQuery['budget']>
          label="Budget"
          options={[{ value: '', label: 'Any budget' }, ...optionsOf(BUDGET_BUCKETS)]}
          value={query.budget}
          onChange={(budget) => onChange({ budget })}
        />
        {active > 0 && (
          <Button variant="ghost" size="sm" className="col-span-full" onClick={() => onChange(NO_FILTERS)}>
            Clear filters
          </Button>
        )}
      </Card>
    </div>
  );
}
