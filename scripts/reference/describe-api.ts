import * as z from 'zod/mini';
import { errorAnswer } from '../../shared/protocol/answers';
import { KEY_HEADER, MAX_KEY_LENGTH, takesKey } from '../../sync-server/api/idempotency';
import type { Route } from '../../sync-server/api/route';
import { takesToken } from '../../sync-server/api/token-access';
import { MODULES } from '../../sync-server/app/modules';

type Json = z.core.JSONSchema.BaseSchema;

const components: Record<string, unknown> = {};

function jsonSchemaOf(schema: z.core.$ZodType, io: 'input' | 'output'): Json {
  // In a list, so that a named schema is referred to at the top as well.
  const { items, $defs } = z.toJSONSchema(z.array(schema), {
    io,
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      // A field of an edit is a pipe from `unknown`, and is described by its other end.
      if (zodSchema instanceof z.ZodMiniPipe && zodSchema.def.in instanceof z.ZodMiniUnknown)
        Object.assign(jsonSchema, jsonSchemaOf(zodSchema.def.out, io));
      if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  Object.assign(components, $defs);
  return items as Json;
}

export const addressOf = ({ path }: Route) => path.replace(/:(\w+)/g, '{$1}');

export const fieldsOf = (input: NonNullable<Route['query']>) =>
  jsonSchemaOf('read' in input ? input.schema : input, 'input');

function describeBody({ body }: Route) {
  if (!body) return undefined;
  if ('receive' in body) return { content: { [body.mediaType]: {} } };
  const schema = fieldsOf(body);
  if (!Object.keys(schema.properties ?? {}).length) return undefined;
  return { required: Boolean(schema.required?.length), content: { 'application/json': { schema } } };
}

function describeAnswer(answer: Route['answer']) {
  const { mediaTypes, schema } =
    'send' in answer ? answer : { mediaTypes: ['application/json'], schema: answer };
  const content = mediaTypes.map((type) => [
    type.split(';')[0],
    { schema: schema && jsonSchemaOf(schema, 'output') },
  ]);
  return mediaTypes.length
    ? { description: 'The answer', content: Object.fromEntries(content) as object }
    : { description: 'A redirect' };
}

const [SESSION, TOKEN] = [{ session: [] }, { token: [] }];
const SECURITY = { required: undefined, optional: [SESSION, TOKEN, {}], none: [] };
const BY_LOGIN = { required: [SESSION], optional: [SESSION, {}], none: [] };

function describeRoute(route: Route, tag: string) {
  const { properties = {}, required = [] } = route.query ? fieldsOf(route.query) : {};
  return {
    tags: [tag],
    summary: route.summary,
    description: `For ${route.access.who}.${route.ignoresKey ? ` It ignores ${KEY_HEADER}. ${route.ignoresKey}` : ''}`,
    security: takesToken(route) ? SECURITY[route.access.cookie] : BY_LOGIN[route.access.cookie],
    parameters: [
      ...[...route.path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: 'string' },
      })),
      ...Object.entries(properties).map(([name, schema]) => ({
        name,
        in: 'query',
        required: required.includes(name),
        schema,
      })),
      ...(takesKey(route) ? [{ $ref: '#/components/parameters/IdempotencyKey' }] : []),
    ],
    requestBody: describeBody(route),
    responses: {
      ...Object.fromEntries(route.statuses.map((status) => [status, describeAnswer(route.answer)])),
      default: { $ref: '#/components/responses/Error' },
    },
  };
}

/** The text of docs/openapi.json. */
export function describeApi(): string {
  const paths: Record<string, Record<string, object>> = {};
  for (const { name, routes = [] } of MODULES)
    for (const route of routes)
      (paths[addressOf(route)] ??= {})[route.method.toLowerCase()] = describeRoute(route, name);
  const responses = { Error: { ...describeAnswer(errorAnswer), description: 'A refusal or a failure' } };
  const description = {
    openapi: '3.1.0',
    info: {
      title: 'Nearhand',
      version: '1',
      description:
        'Generated from the routes’ definitions. A later release may add fields to an answer. integrating/api.md has the conventions.',
    },
    security: [SESSION, TOKEN],
    paths,
    components: {
      securitySchemes: {
        session: {
          type: 'apiKey',
          in: 'header',
          name: 'Cookie',
          description: 'The cookies that signing in sets.',
        },
        token: { type: 'http', scheme: 'bearer', description: 'A personal token, from Settings.' },
      },
      parameters: {
        IdempotencyKey: {
          name: KEY_HEADER,
          in: 'header',
          description: 'A random text. A repeat with it has no further effect, and gets the first answer.',
          schema: { type: 'string', maxLength: MAX_KEY_LENGTH },
        },
      },
      responses,
      schemas: Object.fromEntries(Object.entries(components).sort(([a], [b]) => (a < b ? -1 : 1))),
    },
  };
  return `${JSON.stringify(description, null, 2).replaceAll('#/$defs/', '#/components/schemas/')}\n`;
}
