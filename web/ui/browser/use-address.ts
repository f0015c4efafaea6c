import { useCallback } from 'react';
import { useLocation, useSearchParams, type URLSearchParamsInit } from 'react-router-dom';

/**
 * The address's query, and a way to replace it. A page stays on screen while the next one loads, and what it replaces
 * then is ignored, since it would pull the user back.
 */
export function useAddress(): [URLSearchParams, (query: URLSearchParamsInit) => void] {
  const [params, setParams] = useSearchParams();
  const { pathname } = useLocation();
  const replace = useCallback(
    (query: URLSearchParamsInit) => {
      if (location.pathname === pathname) setParams(query, { replace: true });
    },
    [pathname, setParams],
  );
  return [params, replace];
}
