import { useEffect, useState } from 'react';
import type { Collection } from '../../shared/kernel/names';
import { watchMirror, type Mirror, type Row } from '../replica/mirror';
import { useSession } from '../session/session';

/**
 * Thousands of rows, in no order, kept in memory. Unlike `useQuery` it reads only the rows that change, and the
 * rest stay the same objects. Undefined while loading, and while `mirror`, which must be a constant, is null.
 */
export function useMirror<Name extends Collection>(mirror: Mirror<Name> | null): Row<Name>[] | undefined {
  const { replica } = useSession();
  const [rows, setRows] = useState<Row<Name>[]>();
  const [failure, setFailure] = useState<unknown>();
  useEffect(
    () => (mirror ? watchMirror(replica, mirror, { onRows: setRows, onError: setFailure }) : undefined),
    [replica, mirror],
  );
  if (failure) throw failure as Error;
  return rows;
}
