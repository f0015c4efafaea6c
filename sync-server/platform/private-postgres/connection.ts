import pg from 'pg';
import type { Home } from './home';

export const USER = 'nearhand';
export const LOOPBACK = '127.0.0.1';

export function connectionUrl(port: number, password: string): string {
  return `postgresql://${USER}:${encodeURIComponent(password)}@${LOOPBACK}:${port}/postgres`;
}

/** `busy` is a PostgreSQL that is starting or stopping; `other` is one that was not launched for this home. */
export type Answer = 'ours' | 'busy' | 'other' | 'silent';

export async function knock(url: string, home: Home): Promise<Answer> {
  const client = new pg.Client({ connectionString: url, ssl: false, connectionTimeoutMillis: 5000 });
  // A connection that drops between queries is reported as an event, which would end the process.
  client.on('error', () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query<{ cluster_name: string }>('show cluster_name');
    return rows[0]?.cluster_name === home.id ? 'ours' : 'other';
  } catch (error) {
    if (!(error instanceof pg.DatabaseError)) return 'silent';
    // Classes 28 and 3D: it refuses the password, or lacks the database.
    return /^(28|3D)/.test(error.code ?? '') ? 'other' : 'busy';
  } finally {
    await client.end();
  }
}
