import { cleanEmail } from '../../../shared/values/input/email';
import type { Database } from '../../platform/database/database';

/**
 * The ids of the accounts that a login may mean, the likeliest first. There are several only where addresses that
 * clean to one were stored apart. The upgrade lists those that it could not give the clean address.
 */
export async function accountsAt(
  { pool }: Database,
  { email, typedEmail }: { email: string; typedEmail: string },
): Promise<string[]> {
  const { rows } = await pool.query<{ id: string; email: string }>(
    `select id, email from profile
     where email in ($1, $2)
        or id = any(array(select json_array_elements_text(value::json) from generated where name = 'email-twins'))
     order by email = $2 desc, email = $1 desc, created_at`,
    [email, typedEmail],
  );
  return rows.filter((row) => cleanEmail(row.email) === email).map(({ id }) => id);
}
