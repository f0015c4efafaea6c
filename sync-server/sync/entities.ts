import type { Instant } from '../../shared/values/time/time';
import {
  bigint,
  instant,
  integer,
  json,
  key,
  list,
  nullable,
  reference,
  text,
} from '../platform/database/columns';
import { ownEntity, tableEntity } from '../platform/database/define-entity';

export const ReplicaEntity = tableEntity('replicas', {
  name: 'Replica',
  properties: {
    id: key(),
    userId: { ...reference('user_id', 'Profile'), index: true },
    lastN: integer(),
    refusals: json(),
    made: list(),
  },
});

export interface Feed {
  name: string;
  /** Raised once for every row written, so that a page can end anywhere. */
  version: number;
  checksum: number;
  taskCount: number;
}

export const FeedEntity = ownEntity<Feed>({
  name: 'Feed',
  properties: { name: key(), version: bigint(), checksum: integer(), taskCount: integer() },
  indexes: [
    {
      name: 'feed_areas',
      expression: `create index "feed_areas" on "feed" ("name") where "name" like 'area:%'`,
    },
  ],
  personal: 'It holds counts.',
});

export interface StoredFeedRow {
  feed: string;
  collection: string;
  id: string;
  aggregate: string;
  version: number;
  revision: number;
  /** Null, like `digest`, in a removal. */
  view: object | null;
  digest: string | null;
  hash: number;
  removedAt: Instant | null;
}

export const FeedRowEntity = ownEntity<StoredFeedRow>({
  name: 'FeedRow',
  properties: {
    feed: key(),
    collection: key(),
    id: key(),
    aggregate: { ...text(), index: true },
    version: bigint(),
    revision: integer(),
    view: nullable(json()),
    digest: nullable(text()),
    hash: integer(),
    removedAt: nullable(instant()),
  },
  indexes: [{ properties: ['feed', 'version'] }],
  personal: 'It follows the rows that it is published from.',
});
