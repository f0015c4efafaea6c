import { expect, test } from 'vitest';
import { defineCollection } from './collection';
import { together } from './effects';
import { defineModel, eraseFrom } from './model';
import { hidden, shown } from './row';
import { publish, RowSet } from './row-set';

const definition = defineCollection('addresses', {
  fields: { id: shown(), street: shown(''), secret: hidden('') },
  aggregate: 'task',
  by: 'id',
  people: [],
  audience: ({ secret }) => (secret === 'nobody' ? [] : ['user:a', 'user:a', 'user:b']),
  export: (addresses) => ({ addresses }),
  erase: (row, personId) => (personId === 'owner' ? null : row),
});

const model = defineModel([definition]);
const TASK = { kind: 'task', id: 'one' };
const rowsWith = (fields) => new RowSet(model, { addresses: [{ id: 'one', ...fields }] });

test('each feed of the audience gets the shown fields once, and no other field', () => {
  const view = { id: 'one', street: 'Elm' };
  expect(publish(rowsWith({ street: 'Elm', secret: '4417', unlisted: true }), TASK)).toEqual(
    ['user:a', 'user:b'].map((feed) => ({ feed, collection: 'addresses', id: 'one', view })),
  );
  expect(publish(rowsWith({ secret: 'nobody' }), TASK)).toEqual([]);
});

test.each([
  ['owner', []],
  ['someone', [{ id: 'one' }]],
])('after the erasure of %s the rows are %j', (personId, left) => {
  const rows = rowsWith({});
  rows.apply(eraseFrom(model, rows, TASK, personId));
  expect(rows.within('addresses', 'one')).toEqual(left);
  expect(rows.get('addresses', 'one')).toEqual(left[0]);
});

test('of a change and a deletion of one row, the later wins', () => {
  const [change, deletion] = [
    { changes: { addresses: [{ id: 'one' }] } },
    { changes: {}, deletions: { addresses: ['one'] } },
  ];
  const survives = (...effects) => {
    const rows = rowsWith({});
    rows.apply(together(...effects));
    return Boolean(rows.get('addresses', 'one'));
  };
  expect([survives(change, deletion), survives(deletion, change)]).toEqual([false, true]);
});
