import { useEffect, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type * as z from 'zod/mini';
import { browserFetch, call, Unreachable } from '../../http/http';

export interface OpenedLink<Answer> {
  token: string;
  answer?: Answer;
  error?: Error;
  /** Set when asking again might help. */
  retry?: () => void;
}

/** Asks the server about the single-use link that opened this page, which does not use it up. */
export function useLink<Answer>(purpose: string, expected: z.ZodMiniType<Answer>): OpenedLink<Answer> {
  const token = useSearchParams()[0].get('token') ?? '';
  const [round, setRound] = useState(0);
  const [result, setResult] = useState<{ asked: string; answer?: Answer; error?: Error }>();
  const asked = `${round} ${token}`;

  useEffect(() => {
    let current = true;
    call(browserFetch, `/api/auth/${purpose}?${new URLSearchParams({ token })}`, expected).then(
      (answer) => current && setResult({ asked, answer }),
      (error: unknown) => current && setResult({ asked, error: error as Error }),
    );
    return () => {
      current = false;
    };
  }, [purpose, expected, token, asked]);

  const { answer, error } = result?.asked === asked ? result : {};
  return {
    token,
    answer,
    error,
    retry: error instanceof Unreachable ? () => setRound(round + 1) : undefined,
  };
}
