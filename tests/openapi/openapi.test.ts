import { expect, test } from 'vitest';
import { RAW_ROUTERS, ROUTERS } from '../../sync-server/app/http-app';
import { healthRoute } from '../../sync-server/app/public-routes';
import { serverForFile } from '../support/test-server';
import { BYTES, OPEN, OPERATIONS, type Operation } from './operations';

// Single sign-on has routes only when it is set up. Nothing here calls the provider.
const server = serverForFile({
  OIDC_ISSUER: 'http://127.0.0.1:9',
  OIDC_CLIENT_ID: 'sample',
  OIDC_CLIENT_SECRET: 'sample',
});

const asJson = (schema) => ({ content: { 'application/json': { schema } } });

function describe(call: string, tag: string, [summary, fields, ownQuery]: Operation) {
  const inPath = [...call.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string' },
  }));
  const reads = call.startsWith('GET');
  const query = reads ? fields : ownQuery;
  const body =
    fields === BYTES
      ? { content: { 'application/octet-stream': {} } }
      : asJson({ type: 'object', ...fields });
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    required: query.required.includes(name),
    schema,
  }));
  return {
    tags: [tag],
    summary,
    ...(OPEN.test(call) && { security: [] }),
    parameters: [...inPath, ...inQuery],
    ...(fields && !reads && { requestBody: body }),
    responses: { '2XX': { description: 'Done' }, default: { $ref: '#/components/responses/Error' } },
  };
}

function openApi() {
  const paths = {};
  for (const [tag, operations] of Object.entries(OPERATIONS)) {
    for (const [call, operation] of Object.entries(operations)) {
      const [method, path] = call.split(' ');
      (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = describe(call, tag, operation);
    }
  }
  const text = { type: 'string' };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Nearhand',
      version: '1',
      description: 'Inputs are generated from the zod schemas. api.md has the conventions and the answers.',
    },
    security: [{ session: [] }],
    components: {
      securitySchemes: {
        session: {
          type: 'apiKey',
          in: 'header',
          name: 'Cookie',
          description: 'The cookies that signing in sets.',
        },
      },
      responses: {
        Error: {
          description: 'Refused',
          ...asJson({
            type: 'object',
            properties: { message: text, code: text, fields: { type: 'object', additionalProperties: text } },
            required: ['message', 'code'],
          }),
        },
      },
    },
    paths,
  };
}

test('the description has every route, and no other', () => {
  const routes = [healthRoute, ...RAW_ROUTERS, ...ROUTERS]
    .flatMap((router) => router(server.services).stack)
    .flatMap(({ methods, path }) =>
      methods.filter((method) => method !== 'HEAD').map((method) => `${method} ${path}`),
    );
  expect(Object.values(OPERATIONS).flatMap(Object.keys).sort()).toEqual(routes.sort());
});

test('docs/openapi.json is what the schemas say (`npm run openapi` writes it)', async () => {
  await expect(`${JSON.stringify(openApi(), null, 2)}\n`).toMatchFileSnapshot('../../docs/openapi.json');
});
