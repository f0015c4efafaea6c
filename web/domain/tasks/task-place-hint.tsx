import { fateOfStreet } from '../../../shared/domain/tasks/address';
import type { Task } from '../../../shared/domain/tasks/task';
import { locate } from '../../../shared/values/places/locate';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { t } from '../../words/t';
import { PublicPlaceHint } from '../places/public-place-hint';
import { useGazetteer } from '../places/use-places';
import type { TaskValues } from './task-values';

/** A task as it is stored, while it is being edited. */
export interface SavedPlace {
  task: Task;
  streetAddress: string | undefined;
  accessNotes: string | undefined;
}

export function TaskPlaceHint({ values, saved }: { values: TaskValues; saved: SavedPlace | undefined }) {
  const { location, streetAddress } = values;
  const mayMove =
    saved && Boolean(saved.streetAddress || saved.accessNotes) && location !== saved.task.location;
  const gazetteer = useGazetteer(Boolean(mayMove));

  function warning() {
    if (!mayMove || !gazetteer) return undefined;
    const { task, streetAddress: street = '', accessNotes } = saved;
    const place = locate(location, gazetteer.find);
    const fate = isRefused(place) ? 'kept' : fateOfStreet(street, task, place, location, gazetteer.find);
    const keptNotes = accessNotes && values.accessNotes === accessNotes;
    const keptStreet = street && streetAddress === street;
    if (fate === 'replaced' && keptStreet)
      return keptNotes
        ? t('It replaces “{street}”. Check the access notes too.', { street })
        : t('It replaces “{street}”.', { street });
    if (fate !== 'left-behind') return undefined;
    if (keptStreet)
      return keptNotes
        ? t('Moving there removes the street “{street}” and the access notes. Check Private address.', {
            street,
          })
        : t('Moving there removes the street “{street}”. Check Private address.', { street });
    return keptNotes ? t('Moving there removes the access notes. Check Private address.') : undefined;
  }

  return (
    <PublicPlaceHint
      place={location}
      advice={t('The rest goes to the private address.')}
      warning={warning()}
    />
  );
}
