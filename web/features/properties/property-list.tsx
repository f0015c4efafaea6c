import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { withTown } from '../../../shared/domain/hires/street';
import type { Property } from '../../../shared/domain/properties/property';
import { postAtPath, propertyPath } from '../../../shared/domain/properties/property-path';
import { idsOf } from '../../../shared/kernel/fields';
import { fold } from '../../../shared/values/input/fold';
import { wordsOf } from '../../../shared/values/places/place-words';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { SearchField } from '../../ui/fields/search-field';
import { Checkbox } from '../../ui/fields/toggles';
import { Link } from '../../ui/link';
import { t } from '../../words/t';
import { ShowMore } from './show-more';

export function PropertyList({ properties }: { properties: Property[] }) {
  const [search, setSearch] = useState('');
  const [archived, setArchived] = useState(false);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const texts = useMemo(
    () =>
      properties.map((one) =>
        fold([one.name, one.streetAddress, one.location, one.contactName].join(' ')).replaceAll("'", ''),
      ),
    [properties],
  );
  const words = wordsOf(search);
  const found = properties.filter(
    (one, at) => one.archived === archived && words.every((word) => texts[at]?.includes(word)),
  );
  const chosen = idsOf(properties.filter((one) => !one.archived && ticked.has(one.id)));
  const archivedCount = properties.filter((one) => one.archived).length;

  function tick(ids: string[], on: boolean) {
    const next = new Set(ticked);
    for (const id of ids) next[on ? 'add' : 'delete'](id);
    setTicked(next);
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-1">
        <SearchField
          label={t('Search properties')}
          className="flex-[1_1_16rem]"
          value={search}
          onChange={setSearch}
        />
        {(archived || archivedCount > 0) && (
          <Checkbox
            label={t('Archived ({count, number})', { count: archivedCount })}
            value={archived}
            onChange={setArchived}
          />
        )}
      </div>
      <ShowMore key={`${archived} ${search}`} items={found} page={50}>
        {(shown) => (
          <Card flush>
            <div className="flex min-h-11 items-center justify-between gap-4 bg-sunken px-4 text-sm">
              {!archived && found.length > 0 && (
                <Checkbox
                  label={t('Select all')}
                  value={found.every(({ id }) => ticked.has(id))}
                  onChange={(on) => tick(idsOf(found), on)}
                />
              )}
              <p role="status" className="text-muted">
                {t('{count, plural, one {# property} other {# properties}}', { count: found.length })}
              </p>
            </div>
            <ul aria-label={t('Properties')}>
              {shown.map((one) => (
                <li
                  key={one.id}
                  className="flex items-center border-t ps-4 hover:bg-sunken has-checked:bg-brand-soft"
                >
                  {!archived && (
                    <Checkbox
                      hideLabel
                      label={one.name}
                      value={ticked.has(one.id)}
                      onChange={(on) => tick([one.id], on)}
                    />
                  )}
                  <Link
                    to={propertyPath(one.id)}
                    className="grid min-h-11 min-w-0 flex-1 items-center gap-x-6 py-2.5 pe-4 -outline-offset-2 md:grid-cols-[2fr_3fr_1fr]"
                  >
                    <span dir="auto" className="font-semibold">
                      {one.name}
                    </span>{' '}
                    <span dir="auto" className="text-sm text-muted">
                      {withTown(one.streetAddress, one.location)}
                    </span>{' '}
                    <span dir="auto" className="truncate text-sm text-muted max-md:hidden">
                      {one.contactName}
                    </span>
                  </Link>
                </li>
              ))}
            </ul>
          </Card>
        )}
      </ShowMore>
      {chosen.length > 0 && (
        <Card className="sticky! bottom-20 flex flex-wrap items-center gap-2 border-brand py-3! lg:bottom-4">
          <p className="font-semibold max-sm:flex-1">
            {t('properties::{count, plural, other {# selected}}', { count: chosen.length })}
          </p>
          <Button variant="ghost" size="sm" onClick={() => setTicked(new Set())}>
            {t('Clear')}
          </Button>
          <ButtonLink size="sm" icon={Plus} to={postAtPath(chosen)}>
            {t('Post a Task')}
          </ButtonLink>
        </Card>
      )}
    </>
  );
}
