import { standingAs, tagOf, type PersonTag, type Role } from '../domain/people/profile';
import { aggregateOf, eachRow, type TableName, type TableRows, type Tables } from '../registry/tables';

/**
 * Rows in memory, for `decide` and `publish` to read. The server fills it with whole aggregates; a
 * device fills it with the part that it holds, and knows other people only by their tags.
 */
export class RowSet {
  private readonly groups = new Map<string, Map<string, Tables[TableName]>>();
  private readonly byId = new Map<string, Tables[TableName]>();
  private readonly tags: Map<string, PersonTag>;

  constructor(rows: TableRows, tags: PersonTag[] = []) {
    this.tags = new Map(tags.map((tag) => [tag.id, tag]));
    this.put(rows);
  }

  put(rows: TableRows): void {
    for (const { table, row } of eachRow(rows)) {
      const group = `${table}:${aggregateOf(table, row).id}`;
      this.groups.set(group, (this.groups.get(group) ?? new Map<string, typeof row>()).set(row.id, row));
      this.byId.set(`${table}:${row.id}`, row);
    }
  }

  get<Name extends TableName>(table: Name, id: string): Tables[Name] | undefined {
    return this.byId.get(`${table}:${id}`) as Tables[Name] | undefined;
  }

  /** The rows of a table that belong to one aggregate, such as a task's bids. */
  within<Name extends TableName>(table: Name, aggregateId: string): Tables[Name][] {
    return [...(this.groups.get(`${table}:${aggregateId}`)?.values() ?? [])] as Tables[Name][];
  }

  person(id: string): PersonTag | undefined {
    const profile = this.get('profiles', id);
    return profile ? tagOf(profile) : this.tags.get(id);
  }

  /** A person as a view embeds them. */
  tag(id: string, { ratedAs }: { ratedAs?: Role | false } = {}): PersonTag {
    const {
      firstName = '',
      lastName = '',
      pictureId = null,
      standing = null,
      asCreator,
      absent,
    } = this.person(id) ?? {};
    return {
      id,
      firstName,
      lastName,
      pictureId,
      standing: ratedAs && standing ? standingAs(ratedAs, standing, asCreator) : null,
      ...(absent && { absent }),
    };
  }
}
