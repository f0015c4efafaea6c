import { invalid } from '../../shared/values/refusals/refusal';
import { refusalError } from '../platform/http/api-error';

const OWN_FILE = /^(?:https?:\/\/[^/]+)?(?:\/api)?\/objects\/([\w-]{1,40})(?:\?.*)?$/;

/** The id in an `uploadURL`, or in the address that a file is served from. Nothing is ever fetched from it. */
export function fileIdIn(field: string, url: unknown): string {
  const id = typeof url === 'string' ? OWN_FILE.exec(url.trim())?.[1] : undefined;
  if (id) return id;
  throw refusalError(
    invalid({ [field]: `${field} can only name files uploaded here: see POST /api/objects/upload.` }),
  );
}

/** The ids in the first of these fields that the body has. Undefined when it has none of them. */
export function fileIdsIn(body: Record<string, unknown>, ...fields: string[]): string[] | undefined {
  const field = fields.find((name) => body[name] != null);
  if (!field) return undefined;
  const urls = body[field];
  if (!Array.isArray(urls)) throw refusalError(invalid({ [field]: `${field} must be a list.` }));
  return urls.map((url) => fileIdIn(field, url));
}
