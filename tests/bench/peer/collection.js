import { createRxDatabase } from 'rxdb/plugins/core';

/** No validation, no dev mode and no election among tabs: RxDB at its fastest. */
export async function openTasks(name, storage) {
  const database = await createRxDatabase({ name, storage, multiInstance: false, eventReduce: true });
  const schema = {
    version: 0,
    primaryKey: 'id',
    type: 'object',
    properties: {
      id: { type: 'string', maxLength: 40 },
      createdAt: { type: 'integer', minimum: 0, maximum: 1e13, multipleOf: 1 },
      view: { type: 'object' },
    },
    required: ['id', 'createdAt', 'view'],
    indexes: ['createdAt'],
  };
  return (await database.addCollections({ tasks: { schema } })).tasks;
}

export const documentOf = (view) => ({ id: view.id, createdAt: view.createdAt, view });
