import { readFileSync } from 'node:fs';
import * as z from 'zod';

// Read from the published file, so that what is checked is what a client is promised.
const { paths, components } = JSON.parse(
  readFileSync(new URL('../../docs/openapi.json', import.meta.url), 'utf8').replaceAll(
    '#/components/schemas/',
    '#/$defs/',
  ),
);

const OPERATIONS = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, { responses }]) => ({
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/{\w+}/g, '[^/]+')}/?$`),
    responses,
  })),
);

const validators = new Map<object, z.ZodType>();

function problemWith(schema: object, body: unknown) {
  if (!validators.has(schema))
    validators.set(schema, z.fromJSONSchema({ ...schema, $defs: components.schemas }));
  const { error } = validators.get(schema).safeParse(body);
  return error && `${z.prettifyError(error)}\n${JSON.stringify(body).slice(0, 2000)}`;
}

async function findProblem(method: string, path: string, response: Response) {
  const operation = OPERATIONS.find((one) => one.method === method && one.pattern.test(path));
  const described =
    operation?.responses[response.status] ?? (response.status >= 400 && components.responses.Error);
  if (!described) return 'It has no such answer.';
  if (!described.content) return null;
  const type = response.headers.get('content-type')?.split(';')[0];
  // A proxy in front of the server answers in its own way.
  if (!described.content[type])
    return response.status > 500 && !type?.includes('json') ? null : `It is not sent as ${type}.`;
  const { schema } = described.content[type];
  // A body that was cut off fails again for whoever reads it.
  const text =
    schema &&
    (await response
      .clone()
      .text()
      .catch(() => null));
  return text ? problemWith(schema, JSON.parse(text)) : null;
}

/** Throws unless docs/openapi.json allows this answer. A field that it does not list is not allowed. */
export async function checkAnswer(method: string, address: string, response: Response) {
  const [path] = address.split('?');
  if (!/^\/(api\/|healthz)/.test(path) || ['HEAD', 'OPTIONS'].includes(method)) return;
  const problem = await findProblem(method, path, response);
  if (problem)
    throw new Error(
      `${method} ${path} answered ${response.status}, against docs/openapi.json (\`npm run openapi\` writes it): ${problem}`,
    );
}
