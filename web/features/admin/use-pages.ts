import { useState } from 'react';
import { useFetched, type Fetched } from '../../queries/rest';

export const PAGE_SIZE = 25;

export interface Paging {
  /** From 0. */
  page: number;
  more: boolean;
  turnTo: (page: number) => void;
}

export type Pages<Row> = Fetched<Row[]> & Paging;

/** A list under `/api/admin`, a page at a time. A new query starts from its first page. */
export function usePages<Row>(name: string, query: Record<string, string> = {}): Pages<Row> {
  const list = JSON.stringify(query);
  const [turned, setTurned] = useState({ list, page: 0 });
  const page = turned.list === list ? turned.page : 0;
  // One row more than a page tells whether there is a next one.
  const window = { limit: String(PAGE_SIZE + 1), offset: String(page * PAGE_SIZE) };
  const fetched = useFetched<Row[]>(`/api/admin/${name}?${new URLSearchParams({ ...query, ...window })}`);
  const turnTo = (page: number) => setTurned({ list, page });

  if (turned.list !== list) turnTo(0);
  else if (page > 0 && fetched.data?.length === 0) turnTo(page - 1);
  const more = (fetched.data?.length ?? 0) > PAGE_SIZE;
  return { ...fetched, data: fetched.data?.slice(0, PAGE_SIZE), page, more, turnTo };
}
