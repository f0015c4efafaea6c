import { QueryClient, useQuery as useAnswer } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useSession } from '../session/session';
import { messageOf, rest } from './rest';

/** An answer is held only while a screen shows it. The sync engine, not the browser, knows when there is signal. */
export const answers = new QueryClient({
  defaultOptions: {
    queries: { gcTime: 0, retry: false, networkMode: 'always', refetchOnWindowFocus: false },
  },
});

/** Asks again for all that is on screen, after a change. */
export const fetchAgain = () => void answers.invalidateQueries();

export interface Fetched<Answer> {
  /** The last answer for this path, if there has been one. */
  data: Answer | undefined;
  error: string | undefined;
  reload: () => void;
}

/** A GET that is held in memory only, and asked again on reconnecting. */
export function useFetched<Answer>(path: string): Fetched<Answer> {
  const { userId, connection } = useSession();
  const offline = connection === 'offline';
  const { data, error, refetch } = useAnswer(
    { queryKey: [userId, path], queryFn: () => rest<Answer>('GET', path) },
    answers,
  );
  useEffect(() => void refetch(), [refetch, offline]);
  return { data, error: error ? messageOf(error) : undefined, reload: () => void refetch() };
}
