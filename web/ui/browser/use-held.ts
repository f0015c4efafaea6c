import { useState } from 'react';

/** A query's last answer while its next one loads, for a list that must not blank out as it grows. */
export function useHeld<T>(answer: T | undefined): T | undefined {
  const [held, setHeld] = useState(answer);
  if (answer !== undefined && answer !== held) setHeld(answer);
  return answer === undefined ? held : answer;
}
