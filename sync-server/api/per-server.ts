import type { Services } from '../sync/services';

/** What a route keeps from call to call. Tests run many servers in one process, so it cannot be a global. */
export function perServer<Kept>(make: (services: Services) => Kept): (services: Services) => Kept {
  const kept = new WeakMap<object, Kept>();
  return (services) => {
    if (!kept.has(services.database)) kept.set(services.database, make(services));
    return kept.get(services.database) as Kept;
  };
}
