import type { Database } from '../../platform/database/database';
import type { Queryable } from '../../platform/database/transaction';

const personalTables = ({ orm, entities }: Database) =>
  entities.flatMap((entity) =>
    'personal' in entity && typeof entity.personal !== 'string'
      ? { ...entity.personal, meta: orm.getMetadata().get<Record<string, string>>(entity.meta.className) }
      : [],
  );

/** A user's part of the tables that no mutation sees, as each entity declares it. */
export async function exportOwnRows(database: Database, userId: string): Promise<Record<string, unknown>> {
  const parts = {};
  for (const { meta, by, export: present } of personalTables(database))
    if (typeof present !== 'string')
      Object.assign(
        parts,
        present(await database.em().find<never>(meta.className, { [by]: userId } as never)),
      );
  return parts;
}

export async function eraseOwnRows(database: Database, db: Queryable, userId: string): Promise<void> {
  for (const { meta, by, erase } of personalTables(database))
    if (erase === 'delete')
      await db.query(`delete from "${meta.tableName}" where "${meta.properties[by]?.fieldNames[0]}" = $1`, [
        userId,
      ]);
}
