import type { Method } from '../../http/http';
import { request } from '../../queries/rest';
import { fetchAgain } from '../../queries/use-fetched';

/** Lists and counts are asked for again after a refusal too, which often means that they are out of date. */
export const adminChange = <Answer extends object>(
  path: string,
  body: object = {},
  method: Method = 'POST',
) => request<Answer>(method, `/api/admin/${path}`, body).finally(fetchAgain);
