import { Migration } from '@mikro-orm/migrations';
import { keeping, type Address } from '../../shared/domain/tasks/address';
import { fold } from '../../shared/values/input/fold';
import { loadGazetteer } from '../../shared/values/places/load-gazetteer';
import { locate } from '../../shared/values/places/locate';
import type { FindPlace, Placed } from '../../shared/values/places/place';
import { remainderOf } from '../../shared/values/places/remainder';
import { looksLikeStreetAddress } from '../../shared/values/places/street-address';
import { readTyped } from '../../shared/values/places/typed-place';
import { isRefused } from '../../shared/values/refusals/refusal';

/** For a task whose address names no town. A profile is left without a place instead. */
const NO_TOWN = 'Town not given';

const ROWS_PER_STATEMENT = 1000;

/** As it was stored at the time, in English. */
interface Change {
  label: string;
  from: string;
  to: string;
}

/** What a stored location becomes. */
interface Repair extends Placed {
  typed: string;
  /** The words that may no longer be public. */
  rest: string[];
}

function repairOf(typed: string, findPlace: FindPlace): Repair | null {
  const place = locate(typed, findPlace);
  if (isRefused(place)) {
    const nowhere = { location: NO_TOWN, latitude: null, longitude: null };
    return looksLikeStreetAddress(typed) ? { typed, ...nowhere, rest: readTyped(typed).words } : null;
  }
  const isKept = place.location === typed && place.latitude === null;
  return isKept ? null : { typed, ...place, rest: remainderOf(typed, findPlace)?.rest ?? [] };
}

/**
 * Reads every stored location again, so that only the gazetteer's name for it stays public, in every copy of it.
 * The feeds are published again from these rows after the start.
 */
export class Places extends Migration {
  override async up(): Promise<void> {
    const stored = await this.select<{ typed: string }>(`
      select location as typed from task union select location from profile
      union select task->>'location' from agreement
      union select change->>side from task_event, jsonb_array_elements(changes) change, unnest(array['from', 'to']) side
        where change->>'label' = 'Location'`);
    if (!stored.length) return;
    const { find } = await loadGazetteer();
    const repairs = stored.flatMap(({ typed }) => repairOf(typed, find) ?? []);

    await this.execute(`
      create temporary table repair (
        typed text primary key, location text, latitude float8, longitude float8, folded text, private boolean
      )`);
    await this.withRows(
      'insert into repair select * from jsonb_populate_recordset(null::repair, ?)',
      repairs.map(({ rest, ...repair }) => ({
        ...repair,
        folded: fold(repair.location),
        private: rest.length > 0,
      })),
    );
    await this.execute('analyze repair');
    const byTyped = new Map(repairs.map((repair) => [repair.typed, repair]));
    await this.moveStreets(byTyped);
    await this.tellOwners();
    await this.repairAlerts();
    await this.repairChanges(byTyped);
    await this.repairPlaces();
    await this.execute('drop table repair');
  }

  private async select<Row>(sql: string): Promise<Row[]> {
    return (await this.execute(sql)) as Row[];
  }

  private async withRows(sql: string, rows: object[]): Promise<void> {
    for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT)
      await this.execute(sql, [JSON.stringify(rows.slice(from, from + ROWS_PER_STATEMENT))]);
  }

  /** Deleting an account erased its addresses, and none comes back. */
  private async moveStreets(repairs: Map<string, Repair>): Promise<void> {
    const tasks = await this.select<Address & { typed: string }>(`
      select task.id, typed, coalesce(street_address, '') as "streetAddress", coalesce(access_notes, '') as "accessNotes"
      from task join repair on typed = task.location and private
        join profile on profile.id = creator_id and profile.status <> 'deleted'
        left join address on address.id = task.id`);
    await this.withRows(
      `insert into address (id, street_address, access_notes)
       select * from jsonb_to_recordset(?) as given(id text, "streetAddress" text, "accessNotes" text)
       on conflict (id) do update set street_address = excluded.street_address, access_notes = excluded.access_notes`,
      tasks.map(({ typed, ...address }) => keeping(address, { typed, rest: repairs.get(typed)?.rest ?? [] })),
    );
  }

  /** In the inbox only: those whose profile loses words, and those whose open task is left with no town. */
  private async tellOwners(): Promise<void> {
    await this.execute(`
      insert into notification
        (id, user_id, title, body, path, task_id, quoted_id, topic, actor_name, revision, alerted, read, state, created_at)
      select *, 'task', '', 1, 1, false, 'listed', now() from (
        select id || '~place', id, 'Your location now shows a town at most',
          case when repair.latitude is null then 'It named no town, so it was removed. Add your town to your profile.'
            else 'Your profile shows ' || repair.location || '. The rest was removed.' end,
          '/profile', null, null
        from profile join repair on typed = profile.location and private
        union all
        select id || '~place', creator_id, 'Your task needs a town. Its address is now private', title, '/task/' || id, id, id
        from task join repair on typed = task.location and private
        where status = 'open' and repair.latitude is null
      ) notice`);
  }

  /** A match ends with the location that its task had then: the present one, or one that an edit replaced. */
  private async repairAlerts(): Promise<void> {
    await this.execute(`
      update notification set body = left(body, -length(typed)) || repair.location
      from (
        select id as task_id, location as typed from task
        union select task_id, change->>'from' from task_event, jsonb_array_elements(changes) change
          where change->>'label' = 'Location'
      ) had join repair using (typed)
      where topic = 'match' and quoted_id = had.task_id and typed <> repair.location
        and right(body, length(typed) + 3) = ' · ' || typed`);
  }

  /** The history of edits, and the refusals that quote it. A move within one town is no longer a change. */
  private async repairChanges(repairs: Map<string, Repair>): Promise<void> {
    const shown = (typed: string) => repairs.get(typed)?.location ?? typed;
    const repaired = (changes: Change[]) =>
      changes.flatMap((change) => {
        if (change.label !== 'Location') return change;
        const [from, to] = [shown(change.from), shown(change.to)];
        return from === to ? [] : { ...change, from, to };
      });

    const events = await this.select<{ id: string; changes: Change[] }>(
      `select id, changes from task_event where changes @> '[{"label": "Location"}]'`,
    );
    await this.withRows(
      `update task_event set changes = given.changes
       from jsonb_to_recordset(?) as given(id text, changes jsonb) where task_event.id = given.id`,
      events.map(({ id, changes }) => ({ id, changes: repaired(changes) })),
    );

    const replicas = await this.select<{
      id: string;
      refusals: { n: number; refusal: { changes?: Change[] } }[];
    }>(
      `select id, refusals from replica where refusals @> '[{"refusal": {"changes": [{"label": "Location"}]}}]'`,
    );
    await this.withRows(
      `update replica set refusals = given.refusals
       from jsonb_to_recordset(?) as given(id text, refusals jsonb) where replica.id = given.id`,
      replicas.map(({ id, refusals }) => ({
        id,
        refusals: refusals.map(({ n, refusal }) => ({
          n,
          refusal: { ...refusal, changes: refusal.changes && repaired(refusal.changes) },
        })),
      })),
    );
  }

  private async repairPlaces(): Promise<void> {
    await this.execute(`
      update agreement set task = jsonb_set(task, '{location}', to_jsonb(location))
      from repair where typed = task->>'location' and typed <> location`);
    await this.repairTable('task');
    await this.execute(`update repair set location = '', folded = '' where private and latitude is null`);
    await this.repairTable('profile');
  }

  /** The search text ends with the location's. A limited profile has neither. */
  private async repairTable(table: 'task' | 'profile'): Promise<void> {
    await this.execute(`
      update ${table} stored
      set location = repair.location, latitude = repair.latitude, longitude = repair.longitude,
        search_text = case location_text when '' then search_text else left(search_text, -length(location_text)) || folded end,
        location_text = case location_text when '' then '' else folded end
      from repair where typed = stored.location and (typed <> repair.location or stored.latitude is null)`);
  }
}
