import { PAGE_BYTES } from '../../shared/protocol/constants';
import type { Cursor } from '../../shared/protocol/protocol';
import { prepared, type Queryable } from '../platform/database/transaction';
import type { RawPage, RawRow } from './answer-json';

/** What a row costs beside its view. */
const ROW_BYTES = 100;

/** Rows are counted as if each were this large, so that few are read in vain. */
const SMALL_ROW_BYTES = 600;

/** What may share an answer with rows of the user's own feed. */
const BESIDE_OWN_BYTES = 16_000;

// One statement, so that rows and heads come from one snapshot. The lateral limit keeps each feed's read on
// its index however many rows are stored. The stored sizes make the first cut, since turning views into text is
// most of the cost.
const selectPages = prepared(`
  select position::int, head::float8, checksum, collection, id, version::float8, revision, hash, view::text, followed
  from (
    select *, lead(true, 1, false) over in_order as followed,
      sum(coalesce(pg_column_size(view), 0) + ${ROW_BYTES}) over (in_order rows between unbounded preceding and 1 preceding) as before
    from (
      select behind.position, behind.head, behind.checksum, r.collection, r.id, r.version, r.revision, r.hash, r.view
      from (
        select c.position, c.feed, c.version, coalesce(f.version, 0) as head, coalesce(f.checksum, 0) as checksum
        from unnest($1::text[], $2::bigint[], $3::int[]) with ordinality as c(feed, version, checksum, position)
        left join lateral (select version, checksum from feed where name = c.feed limit 1) f on true
        where (coalesce(f.version, 0), coalesce(f.checksum, 0)) <> (c.version, c.checksum)
        order by c.position
      ) behind
      left join lateral (
        select * from feed_row where feed = behind.feed and version > behind.version order by version limit $5
      ) r on true
      order by behind.position, r.version
      limit $5
    ) found
    window in_order as (order by position, version)
  ) sized
  where coalesce(before, 0) < $4
  order by position, version
`);

type Found = { position: number; head: number; checksum: number; followed: boolean } & (
  | (RawRow & { version: number })
  | { version: null }
);

export interface Pages {
  /** A page for each cursor that is not at its feed's head, as far as one answer holds. */
  pages: Map<Cursor, RawPage>;
  more: boolean;
}

/** The first rows that fit. With `ownFirst`, the first cursor's rows are held up by few of the others'. */
function fitting(found: Found[], bytes: number, ownFirst: boolean): Found[] {
  const limitBeside = ownFirst && found[0]?.position === 1 ? Math.min(bytes, BESIDE_OWN_BYTES) : bytes;
  let total = 0;
  const end = found.findIndex((row, index) => {
    total += ROW_BYTES + (row.version === null ? 0 : Buffer.byteLength(row.view ?? ''));
    return index > 0 && total > (row.position === 1 ? bytes : limitBeside);
  });
  return end < 0 ? found : found.slice(0, end);
}

export async function readPages(
  db: Queryable,
  cursors: Cursor[],
  { bytes = PAGE_BYTES.usual, ownFirst = false } = {},
): Promise<Pages> {
  const columns = (['feed', 'version', 'checksum'] as const).map((name) =>
    cursors.map((cursor) => cursor[name]),
  );
  const rows = Math.ceil(bytes / SMALL_ROW_BYTES);
  const read = await selectPages<Found>(db, ...columns, bytes, rows);
  const found = fitting(read, bytes, ownFirst);
  const more = found.length < read.length || found.length === rows || Boolean(found.at(-1)?.followed);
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
