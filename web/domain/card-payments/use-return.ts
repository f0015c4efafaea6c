import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf, rest } from '../../queries/rest';
import { useSession } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';

const bringIntoView = (part: HTMLElement | null) => part?.scrollIntoView({ block: 'center' });

/**
 * Coming back from Stripe proves nothing, so while the address has `parameter` this asks the server to look, and
 * again on each reconnection. With no `path` it does nothing. `reveal`, as a ref, brings the outcome into view.
 */
export function useReturn(
  parameter: string,
  path: string | null,
  onAnswer?: (answer: never, how: string) => void,
) {
  const [params, setParams] = useAddress();
  const offline = useSession().connection === 'offline';
  const [error, setError] = useState<string>();
  const [arrivedBy] = useState(params.get(parameter));
  const how = path && params.get(parameter);

  const finish = useEffectEvent((answer: never) => {
    setError(undefined);
    onAnswer?.(answer, how ?? '');
    setParams([...params].filter(([name]) => name !== parameter));
  });

  useEffect(() => {
    if (!how || !path) return;
    let current = true;
    rest<never>('POST', path).then(
      (answer) => current && finish(answer),
      (failure: unknown) => current && setError(messageOf(failure)),
    );
    return () => {
      current = false;
    };
  }, [how, path, offline]);

  return {
    arrivedBy,
    reveal: arrivedBy && path ? bringIntoView : undefined,
    checking: Boolean(how) && !error,
    error: how ? error : undefined,
  };
}
