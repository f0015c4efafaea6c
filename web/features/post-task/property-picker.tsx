import { Building2 } from 'lucide-react';
import { useState } from 'react';
import type { Property } from '../../../shared/domain/properties/property';
import { idsOf } from '../../../shared/kernel/fields';
import { fold } from '../../../shared/values/input/fold';
import type { Form } from '../../forms/use-form';
import { onEnter } from '../../ui/browser/on-enter';
import { Button } from '../../ui/button';
import { Disclosure } from '../../ui/disclosure';
import { FieldGroup } from '../../ui/fields/field-group';
import { SearchField } from '../../ui/fields/search-field';
import { Checkbox } from '../../ui/fields/toggles';
import { t } from '../../words/t';
import { DoerPicker } from './doer-picker';
import { startsPrivate, type PostValues } from './post-values';
import { useKnownDoers } from './use-known-doers';

/** Drawing more makes each key of the search slow. Select all still takes every match. */
const MOST_SHOWN = 100;

const addressOf = ({ streetAddress, location }: Property) =>
  [streetAddress, location].filter(Boolean).join(', ');

function OneDoer({ onPick }: { onPick: (doerId: string) => void }) {
  const doers = useKnownDoers();
  return (
    <Disclosure title={t('Send to one doer')} summary={t('Optional')}>
      {doers && <DoerPicker {...{ doers, onPick }} />}
    </Disclosure>
  );
}

/** Nothing at all for someone who has no properties. */
export function PropertyPicker({ form, properties }: { form: Form<PostValues>; properties: Property[] }) {
  const { propertyIds: ids, outline } = form.values;
  const [open, setOpen] = useState(ids.length > 0);
  // Those that arrived ticked come first, and nothing moves under a finger afterwards.
  const [first] = useState(ids);
  const [search, setSearch] = useState('');
  const usable = properties
    .filter(({ id, archived }) => !archived || first.includes(id))
    .sort((a, b) => Number(first.includes(b.id)) - Number(first.includes(a.id)));
  if (!usable.length && !ids.length) return null;
  if (!open) {
    return (
      <Button variant="secondary" icon={Building2} className="self-start" onClick={() => setOpen(true)}>
        {t('Choose from Your Properties')}
      </Button>
    );
  }

  const words = fold(search).split(' ').filter(Boolean);
  const found = usable.filter((one) =>
    words.every((word) => fold(`${one.name} ${addressOf(one)}`).includes(word)),
  );
  const ticked = properties.filter(({ id }) => ids.includes(id));

  function tick(some: Property[], on: boolean) {
    const wanted = usable.filter((one) => (some.includes(one) ? on : ids.includes(one.id)));
    form.change({ propertyIds: idsOf(wanted), ...(wanted.length > 1 && { inviteByLink: false }) });
  }

  return (
    <FieldGroup
      label={t('Properties')}
      error={form.errorAt('propertyIds')}
      hint={t(
        '{count, plural, =0 {Check one or more, in place of a location.} one {# checked. Doers see only its town until you hire them.} other {# checked. Each gets a task of its own, at this budget. Doers see only the towns until you hire them.}}',
        { count: ids.length },
      )}
    >
      {() => (
        <div className="flex flex-col gap-1">
          <SearchField
            label={t('Find a property')}
            value={search}
            onChange={setSearch}
            onKeyDown={(event) => onEnter(event, () => tick(found, true))}
          />
          {found.length > 1 && (
            <Checkbox
              label={t('Select all {count, number}', { count: found.length })}
              value={found.every(({ id }) => ids.includes(id))}
              onChange={(on) => tick(found, on)}
            />
          )}
          <ul className="relative max-h-72 divide-y overflow-y-auto rounded-control border px-3 empty:hidden">
            {found.slice(0, MOST_SHOWN).map((one) => (
              <li key={one.id} className="pb-1.5">
                <Checkbox
                  label={one.name}
                  hint={addressOf(one)}
                  value={ids.includes(one.id)}
                  onChange={(on) => tick([one], on)}
                />
              </li>
            ))}
          </ul>
          <p role="status" className="text-sm text-muted">
            {!found.length && t('No property matches that.')}
            {found.length > MOST_SHOWN && t('Search to see the rest.')}
          </p>
          {!outline && ticked.some(({ templateId }) => templateId) && (
            <Checkbox label={t('Ask for each property’s usual report')} {...form.field('usualReports')} />
          )}
          {ids.length > 0 && !startsPrivate(form.values) && (
            <OneDoer onPick={(invitedDoerId) => form.change({ invitedDoerId })} />
          )}
        </div>
      )}
    </FieldGroup>
  );
}
