import { refuse, type Refused } from '../../../shared/values/refusals/refusal';
import { messageOf, useRest } from '../../queries/rest';
import { ServerError, type Method } from '../../http/http';

/** Sends a change under `/api/admin`, and gives a failure as the refusal that a form shows. */
export function useAdminPost() {
  const rest = useRest();
  return async <Answer extends object>(
    path: string,
    body: object = {},
    method: Method = 'POST',
  ): Promise<Answer | Refused> => {
    try {
      return await rest<Answer>(method, `/api/admin/${path}`, body);
    } catch (error) {
      const { refusal } = refuse('failed', messageOf(error));
      return { refusal: error instanceof ServerError ? { ...refusal, fields: error.fields } : refusal };
    }
  };
}
