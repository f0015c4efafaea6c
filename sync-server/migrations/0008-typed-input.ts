import { Migration } from '@mikro-orm/migrations';
import { personSearchable } from '../../shared/domain/search/people';
import { taskSearchable } from '../../shared/domain/search/tasks';
import { cleanEmail } from '../../shared/values/input/email';
import { distinct, Problem } from '../../shared/values/input/fields';
import { parsePhone } from '../../shared/values/phones/phone';
import { splitKeywords } from '../../shared/values/search/keywords';
import type { Searchable } from '../../shared/values/search/search';

const PAGE = 500;

/** Every address that cleaning could change, and few others. */
const ODD_ADDRESS = `!~ '^[a-z0-9._+-]+@[a-z0-9.-]+$'`;

/** "+44 (0)20…" was stored with its 0. A number that cannot be read stays, since the right one is not known. */
function repairedPhone(stored: string): string {
  const phone = parsePhone(stored);
  return phone instanceof Problem ? stored : phone;
}

type Person = Parameters<typeof personSearchable>[0] & { limited: boolean };

const NAME_ONLY = { location: '', services: [], qualifications: [], categories: [] };

export class TypedInput extends Migration {
  override async up(): Promise<void> {
    await this.cleanAccountAddresses();
    for (const column of ['alert_email', 'confirmed_email'])
      await this.repair(column, ODD_ADDRESS, cleanEmail);
    for (const column of ['phone', 'confirmed_phone'])
      await this.repair(column, `~ '^[+][2-9]'`, repairedPhone);
    await this.splitStoredKeywords();
    await this.refold('task', 'location, title, description, category, requirements', taskSearchable);
    await this.refold(
      'profile',
      `first_name as "firstName", last_name as "lastName", location, services, qualifications, categories,
       profile_privacy = 'limited' as limited`,
      (person: Person) => personSearchable({ ...person, ...(person.limited && NAME_ONLY) }),
    );
  }

  private async rows<Row>(sql: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.execute(sql, values)) as Row[];
  }

  private async repair(column: string, suspect: string, repaired: (stored: string) => string) {
    const profiles = await this.rows<{ id: string; stored: string }>(
      `select id, ${column} as stored from profile where ${column} <> '' and ${column} ${suspect}`,
    );
    for (const { id, stored } of profiles)
      await this.execute(`update profile set ${column} = ? where id = ?`, [repaired(stored), id]);
  }

  private async refold(table: string, columns: string, describe: (row: never) => Searchable) {
    for (let after: string | undefined = ''; after !== undefined;) {
      const page: ({ id: string } & Searchable)[] = await this.rows(
        `select id, search_text as "searchText", location_text as "locationText", ${columns}
         from ${table} where id > ? order by id limit ${PAGE}`,
        after,
      );
      for (const row of page) {
        const { searchText, locationText } = describe(row as never);
        if (searchText === row.searchText && locationText === row.locationText) continue;
        await this.execute(`update ${table} set search_text = ?, location_text = ? where id = ?`, [
          searchText,
          locationText,
          row.id,
        ]);
      }
      after = page.at(-1)?.id;
    }
  }

  /**
   * An account that has the clean address keeps it. Otherwise it goes to the oldest that someone has claimed. The
   * others keep what they have, and `accountsAt` finds them at login.
   */
  private async cleanAccountAddresses() {
    const accounts = await this.rows<{ id: string; email: string }>(
      `select id, email from profile where status <> 'deleted' and email ${ODD_ADDRESS}
       order by id in (select user_id from password union select user_id from identity) desc, created_at, id`,
    );
    const twins: string[] = [];
    for (const { id, email: stored } of accounts) {
      const email = cleanEmail(stored);
      if (email === stored || !/^\S+@\S+\.\S+$/.test(email)) continue;
      if ((await this.rows(`select id from profile where email = ?`, email)).length) {
        twins.push(id);
        continue;
      }
      await this.execute(`update profile set email = ? where id = ?`, [email, id]);
      await this.execute(`update link set mailed_to = ? where user_id = ? and mailed_to = ?`, [
        email,
        id,
        stored,
      ]);
    }
    if (twins.length)
      await this.execute(`insert into generated (name, value) values ('email-twins', ?)`, [
        JSON.stringify(twins),
      ]);
  }

  private async splitStoredKeywords() {
    const profiles = await this.rows<{ id: string; keywords: string[] }>(
      `select id, alert_keywords as keywords from profile where alert_keywords <> '[]'`,
    );
    for (const { id, keywords } of profiles) {
      const split = distinct(keywords.flatMap(splitKeywords));
      // An empty list would match every task.
      if (!split.length || JSON.stringify(split) === JSON.stringify(keywords)) continue;
      await this.execute(`update profile set alert_keywords = ? where id = ?`, [JSON.stringify(split), id]);
    }
  }
}
