import { fieldNames } from '../kernel/fields';
import type { ViewDefinition } from '../kernel/collection';
import type { Collection } from '../kernel/names';
import { MODEL } from './model';

// What a device needs of the model to open its replica. The web build puts these values in place of this file, which
// keeps the model out of the first screen's script, so each must survive JSON.

export const COLLECTIONS = fieldNames(MODEL.views);

const ofEach = <Part extends keyof ViewDefinition>(part: Part) =>
  Object.fromEntries(COLLECTIONS.map((name) => [name, MODEL.views[name][part]])) as Record<
    Collection,
    ViewDefinition[Part]
  >;

export const INDEXES = ofEach('indexes');
export const DEFAULTS = ofEach('defaults');
export const FIELD_COUNT = Object.values(ofEach('fields')).flat().length;
