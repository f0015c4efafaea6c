import { nanoid } from 'nanoid';
import { createProfile } from '../../shared/domain/people/mutations';
import { issueLink } from '../../sync-server/modules/links/links';
import type { TestServer } from './test-server';

export const tokenIn = (link: string) => new URL(link, 'http://localhost').searchParams.get('token');

/** A profile with no password, and the token of its invitation. */
export async function invite({ services }: TestServer, firstName: string) {
  const id = nanoid();
  const email = `${id.toLowerCase()}@example.com`;
  await services.writer.mutate(id, createProfile, { email, firstName, lastName: 'Sample' });
  return { id, email, token: tokenIn((await issueLink(services, 'invitation', id)).path) };
}
