import { withoutGazetteer, type FindPlace } from '../../shared/values/places/place';

let find = withoutGazetteer;

/** Once a form has loaded the gazetteer, waiting work shows its town and its private address as the server will. */
export function previewPlacesWith(gazetteer: FindPlace): void {
  find = gazetteer;
}

export const findPreviewPlace: FindPlace = (text) => find(text);
