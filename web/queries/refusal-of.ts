import { invalid, refuse, type Refused } from '../../shared/values/refusals/refusal';
import { ServerError } from '../http/http';
import { messageOf } from './rest';

/** A failed call as a form shows it: at its fields, if the server named any. */
export function refusalOf(error: unknown): Refused {
  return error instanceof ServerError && Object.keys(error.fields).length
    ? invalid(error.fields)
    : refuse('failed', messageOf(error));
}
