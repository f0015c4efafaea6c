import { expect, test } from 'vitest';
import { Terms } from '../../sync-server/migrations/0021-terms';
import { signUp } from '../support/api-client';
import { serverForFile } from '../support/test-server';

const server = serverForFile();

const COLUMNS = {
  task: ['category', 'due_date', 'search_text'],
  agreement: ['task'],
  review: ['category'],
  profile: ['categories', 'alert_categories', 'services', 'recent_reviews', 'search_text'],
};

const NAMES = { 'moving-and-labor': 'Moving & Labor', 'pet-care': 'Pet Care', asap: 'ASAP (within 4 hours)' };

const stored = () =>
  Promise.all(
    Object.entries(COLUMNS).map(([table, columns]) =>
      server.sql(`select ${columns} from ${table} order by id`),
    ),
  );

test('English names become what is stored today, and REST answers them as before', async () => {
  const categories = ['Pet Care', 'Moving & Labor'];
  const services = categories.map((category) => ({ category, rate: 40 }));
  const creator = await signUp(server.url, 'Cora');
  const doer = await signUp(server.url, 'Dev', { alertCategories: categories, services });
  const { id } = await creator.postTask({ category: 'Moving & Labor', dueDate: 'ASAP' });
  await creator.ok('POST', `/api/bids/${(await doer.placeBid(id)).id}/accept`);
  await creator.ok('POST', `/api/tasks/${id}/complete`, {});
  for (const party of [creator, doer]) await party.ok('POST', `/api/tasks/${id}/reviews`, { rating: 5 });
  await server.jobsDone();
  const today = await stored();

  for (const [table, columns] of Object.entries(COLUMNS))
    for (const column of columns)
      for (const [code, name] of Object.entries(NAMES)) {
        const type = ['category', 'due_date', 'search_text'].includes(column) ? 'text' : 'jsonb';
        const old = column === 'search_text' ? name.toLowerCase() : name;
        await server.sql(`update ${table} set ${column} = replace(${column}::text, $1, $2)::${type}`, [
          code,
          old,
        ]);
      }
  await server.sql('alter table profile drop column languages_spoken');
  expect(JSON.stringify(await stored())).not.toMatch(/moving-and-labor|pet-care|asap/);

  const { orm } = server.services.database;
  const migration = new Terms(orm.em.getDriver(), orm.config);
  migration.up();
  for (const sql of migration.getQueries()) await server.sql(sql);

  expect(await stored()).toEqual(today);
  const answer = await doer.fetch(`/api/tasks/${id}`, { headers: { 'Accept-Language': 'es' } });
  expect(await answer.json()).toMatchObject({ category: 'Moving & Labor', dueDate: 'ASAP (within 4 hours)' });
  expect(await doer.ok('GET', '/api/account/export')).toMatchObject({
    profile: { alertCategories: categories },
  });
});
