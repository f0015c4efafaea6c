import { useCallback, useEffect, useState } from 'react';
import * as z from 'zod/mini';
import { browserFetch, call, type Method } from '../http/http';
import { useSession } from '../session/session';

const anyJson = z.union([z.looseObject({}), z.array(z.unknown())]);

const rest = <Answer>(method: Method, path: string, body?: object) =>
  call(browserFetch, path, anyJson, body, method) as Promise<Answer>;

/** For what is online only and never stored on the device. It rejects with an error whose message can be shown. */
export const useRest = () => rest;

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : 'Something went wrong';

export interface Fetched<Answer> {
  /** Undefined until the first answer for this path. */
  data: Answer | undefined;
  error: string | undefined;
  reload: () => void;
}

/** A GET that is held in memory only, and asked again on reconnecting. */
export function useFetched<Answer>(path: string): Fetched<Answer> {
  const offline = useSession().connection === 'offline';
  const [round, setRound] = useState(0);
  const [result, setResult] = useState<{ path: string; data?: Answer; error?: string }>();

  useEffect(() => {
    let current = true;
    rest<Answer>('GET', path).then(
      (data) => current && setResult({ path, data }),
      (error: unknown) => current && setResult({ path, error: messageOf(error) }),
    );
    return () => {
      current = false;
    };
  }, [path, offline, round]);

  const reload = useCallback(() => setRound((last) => last + 1), []);
  const { data, error } = result?.path === path ? result : {};
  return { data, error, reload };
}
