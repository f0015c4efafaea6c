import { useEffect, useState } from 'react';
import { useOptionalSession } from './session';

/** Undefined until it is wanted and loaded. Null when it could not be, until the connection changes. */
export function useLoaded<Value>(load: () => Promise<Value>, wanted = true): Value | null | undefined {
  const [value, setValue] = useState<Value | null>();
  const connection = useOptionalSession()?.connection;
  useEffect(() => {
    if (wanted) load().then(setValue, () => setValue(null));
  }, [load, wanted, connection]);
  return value;
}
