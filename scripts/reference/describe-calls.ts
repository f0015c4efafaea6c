import type { Route } from '../../sync-server/api/route';
import { MODULES } from '../../sync-server/app/modules';
import { addressOf, fieldsOf } from './describe-api';
import { code, page, table } from './markdown';

function fieldList(input: Route['query'], prefix: string) {
  const { properties = {}, required = [] } = input ? fieldsOf(input) : {};
  const names = Object.keys(properties);
  return [
    ...names.filter((name) => required.includes(name)).map((name) => `**${code(prefix + name)}**`),
    ...names.filter((name) => !required.includes(name)).map((name) => code(prefix + name)),
  ];
}

function row(route: Route) {
  const { method, summary, access, query, body } = route;
  const who = access.who === 'a member' ? '' : `. For ${access.who}.`;
  const inBody = body && 'receive' in body ? [`a body of ${code(body.mediaType)}`] : fieldList(body, '');
  return [
    code(`${method} ${addressOf(route)}`),
    who ? summary.replace(/\.$/, '') + who : summary,
    [...fieldList(query, '?'), ...inBody].join(', '),
  ];
}

const headingOf = (module: string) =>
  module
    .replace('sms', 'SMS')
    .replace(/-(?!in$)/g, ' ')
    .replace(/^./, (first) => first.toUpperCase());

export const describeCalls = () =>
  page(
    '# Every call',
    `A call is for any member unless it says otherwise. A field in bold is required, and one with \`?\` goes in the query.
[\`openapi.json\`](../openapi.json) has their types and the answers, and [the notes](notes.md) what a name cannot say.
\`npm run openapi\` writes this page from the routes' definitions.`,
    ...MODULES.toSorted((a, b) => a.name.localeCompare(b.name)).flatMap(({ name, routes = [] }) =>
      routes.length ? [`## ${headingOf(name)}`, table(['Call', 'Does', 'Takes'], routes.map(row))] : [],
    ),
  );
