import type { LookupQuery } from '../../shared/domain/search/lookup';

export const lookupKey = (query: LookupQuery) => JSON.stringify(query);
