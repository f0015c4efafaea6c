import * as z from 'zod/mini';

export interface Fields {
  properties: Record<string, object>;
  required: string[];
}

/** What a zod schema takes. A field of an edit is a pipe from `unknown`, and is described by its other end. */
function inputOf(schema) {
  const { $schema: _, ...json } = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({
      zodSchema: {
        _zod: { def },
      },
      jsonSchema,
    }) {
      if (def.type === 'pipe' && def.in._zod.def.type === 'unknown')
        Object.assign(jsonSchema, inputOf(def.out));
    },
  });
  return json;
}

/** How REST names the files that mutations take by id. */
const AS_ADDRESSES = {
  imageIds: 'imageURLs',
  fileIds: 'attachmentURLs',
  portfolioIds: 'portfolioURLs',
  beforeIds: 'beforeURLs',
  afterIds: 'afterURLs',
  documents: 'documents',
};

/** How the app edits part of a list or a text. REST replaces the whole. */
const APP_ONLY = ['lists', 'was', 'serviceChanges'];

const LOCATION = 'Only the town is public. An address with no town is refused with 400.';

const ADDRESS = { type: 'string', description: 'An uploadURL, or the address of a stored file.' };

/** The fields of a schema or a mutation, without those that the route fills in. */
export function fieldsOf(source, ...without: string[]): Fields {
  const { properties = {}, required = [] } = inputOf(source.input ?? source);
  const kept = Object.entries(properties).filter(([name]) => ![...without, ...APP_ONLY].includes(name));
  return {
    properties: Object.fromEntries(
      kept.map(([name, field]) => {
        if (name === 'location' && source.input) return [name, { ...field, description: LOCATION }];
        if (name === 'pictureId') return ['profilePictureURL', ADDRESS];
        return name in AS_ADDRESSES ? [AS_ADDRESSES[name], { type: 'array', items: ADDRESS }] : [name, field];
      }),
    ),
    required: required.filter((name) => !without.includes(name)),
  };
}

/** Some of a schema's fields. `theirs:ours` renames one. */
export function someOf(source, ...names: string[]): Fields {
  const { properties, required } = fieldsOf(source);
  const pairs = names.map((name) => name.split(':')).map(([own, shown = own]) => [own, shown]);
  const unknown = pairs.find(([own]) => !(own in properties));
  if (unknown) throw new Error(`The schema has no field ${unknown[0]}.`);
  return {
    properties: Object.fromEntries(pairs.map(([own, shown]) => [shown, properties[own]])),
    required: pairs.filter(([own]) => required.includes(own)).map(([, shown]) => shown),
  };
}
