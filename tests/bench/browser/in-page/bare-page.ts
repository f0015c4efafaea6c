import { Dexie } from 'dexie';
import { useLiveQuery } from 'dexie-react-hooks';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';

const CARDS = 30;

const database = new Dexie('bare');
database.version(1).stores({ tasks: 'id, createdAt' });
const tasks = database.table('tasks');

const card = ({ id, title, description, location, budget }) =>
  h(
    'article',
    { key: id },
    h('h2', null, title),
    h('p', null, description),
    h('p', null, `${location} · $${budget / 100}`),
  );

function Page() {
  const newest = useLiveQuery(() => tasks.orderBy('createdAt').reverse().limit(CARDS).toArray());
  const count = useLiveQuery(async () => newest?.length && tasks.count(), [newest]);
  return h(
    'main',
    null,
    h('p', { 'aria-live': 'polite' }, count ? `${count.toLocaleString('en-US')} tasks` : ''),
    newest?.map(card),
  );
}

async function download() {
  if (localStorage.getItem('stored')) return;
  await tasks.bulkAdd(await (await fetch('/tasks.json')).json());
  localStorage.setItem('stored', 'yes');
}

createRoot(document.getElementById('root')).render(h(Page));
void download();
void navigator.serviceWorker.register('/sw.js');
