import { MODEL } from '../../shared/registry/model';
import { COLLECTIONS } from '../../shared/registry/stored-shape';
import { TABLE_SHAPE } from '../../web/replica/schema';

/** Every table, index and field of a replica. */
export const SHAPE = [
  ...TABLE_SHAPE,
  ...COLLECTIONS.flatMap((name) => MODEL.views[name].fields.map((field) => `${name}.${field}`)),
];
