import { PAGE_ROWS, type Cursor } from '../../shared/protocol/protocol';
import { prepared, type Queryable } from '../platform/database/transaction';
import type { RawPage, RawRow } from './answer-json';

// One statement, so that rows and heads come from one snapshot. The lateral limit keeps each feed's read on
// its index however many rows are stored.
const selectPages = prepared(`
  select behind.position::int, behind.head::float8, behind.checksum,
         r.collection, r.id, r.version::float8, r.revision, r.hash, r.view::text
  from (
    select c.position, c.feed, c.version, coalesce(f.version, 0) as head, coalesce(f.checksum, 0) as checksum
    from unnest($1::text[], $2::bigint[], $3::int[]) with ordinality as c(feed, version, checksum, position)
    left join lateral (select version, checksum from feed where name = c.feed limit 1) f on true
    where (coalesce(f.version, 0), coalesce(f.checksum, 0)) <> (c.version, c.checksum)
    order by c.position
  ) behind
  left join lateral (
    select * from feed_row where feed = behind.feed and version > behind.version order by version limit ${PAGE_ROWS}
  ) r on true
  order by behind.position, r.version
  limit ${PAGE_ROWS}
`);

type Found = { position: number; head: number; checksum: number } & (
  | (RawRow & { version: number })
  | { version: null }
);

export interface Pages {
  /** A page for each cursor that is not at its feed's head, as far as one answer holds. */
  pages: Map<Cursor, RawPage>;
  more: boolean;
}

export async function readPages(db: Queryable, cursors: Cursor[]): Promise<Pages> {
  const columns = (['feed', 'version', 'checksum'] as const).map((name) =>
    cursors.map((cursor) => cursor[name]),
  );
  const found = await selectPages<Found>(db, ...columns);
  const more = found.length === PAGE_ROWS;
  const pages = new Map<Cursor, RawPage>();

  for (const row of found) {
    const cursor = cursors[row.position - 1];
    if (!cursor) continue;
    const page = pages.get(cursor) ?? {
      feed: cursor.feed,
      from: cursor.version,
      to: row.head,
      rows: [],
      checksum: row.checksum,
    };
    pages.set(cursor, page);
    if (row.version === null) continue;
    const { collection, id, revision, hash, view } = row;
    page.rows.push({ collection, id, revision, hash, view });
    const cutShort = more && row === found.at(-1) && row.version < row.head;
    if (cutShort) Object.assign(page, { to: row.version, checksum: null });
  }
  return { pages, more };
}

/** The device's cursors for these feeds. A feed that is new to it starts from nothing. */
export function cursorsFor(feeds: string[], known: Cursor[]): Cursor[] {
  return feeds.map(
    (feed) => known.find((cursor) => cursor.feed === feed) ?? { feed, version: 0, checksum: 0 },
  );
}
