import type { FeedRow, Page, SyncAnswer } from '../../shared/protocol/protocol';

/** The view stays the JSON that PostgreSQL sent. Parsing it only to write it again is most of the cost of a page. */
export type RawRow = Omit<FeedRow, 'view'> & { view: string | null };
export type RawPage = Omit<Page, 'rows'> & { rows: RawRow[] };

/** `fields` must have at least one. */
const withJson = (fields: object, name: string, json: string) =>
  `${JSON.stringify(fields).slice(0, -1)},"${name}":${json}}`;

const rowJson = ({ view, ...row }: RawRow) => withJson(row, 'view', view ?? 'null');

export const pageJson = ({ rows, ...page }: RawPage) =>
  withJson(page, 'rows', `[${rows.map(rowJson).join()}]`);

export const syncAnswerJson = (syncAnswer: Omit<SyncAnswer, 'pages'>, pages: string[]) =>
  withJson(syncAnswer, 'pages', `[${pages.join()}]`);
