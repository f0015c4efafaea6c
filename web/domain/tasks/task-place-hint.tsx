import { isLeftBehind } from '../../../shared/domain/tasks/address';
import type { Task } from '../../../shared/domain/tasks/task';
import { locate } from '../../../shared/values/places/locate';
import { namesStreet, remainderOf } from '../../../shared/values/places/remainder';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { PublicPlaceHint } from '../places/public-place-hint';
import { useGazetteer } from '../places/use-places';
import type { TaskValues } from './task-values';

/** A task as it is stored, while it is being edited. */
export interface SavedPlace {
  task: Task;
  streetAddress: string | undefined;
}

export function TaskPlaceHint({ values, saved }: { values: TaskValues; saved: SavedPlace | undefined }) {
  const { location, streetAddress } = values;
  const mayMove =
    Boolean(saved?.streetAddress) &&
    streetAddress === saved?.streetAddress &&
    location !== saved.task.location;
  const gazetteer = useGazetteer(mayMove);

  function warning() {
    if (!mayMove || !gazetteer) return undefined;
    const place = locate(location, gazetteer.find);
    if (isRefused(place) || !isLeftBehind(streetAddress, saved.task, place, gazetteer.find)) return undefined;
    const remainder = remainderOf(location, gazetteer.find);
    return remainder && namesStreet(remainder)
      ? `It replaces “${streetAddress}”.${values.accessNotes && ' Check the access notes too.'}`
      : `Moving to ${place.location} removes the street “${streetAddress}”. Give the new one under Private address.`;
  }

  return (
    <PublicPlaceHint place={location} advice="The rest goes to the private address." warning={warning()} />
  );
}
