import { nanoid } from 'nanoid';
import { useState } from 'react';
import { useLocation } from 'react-router-dom';
import { ID_PATTERN } from '../../../shared/values/input/fields';
import type { Instant } from '../../../shared/values/time/time';
import { useQuery } from '../../queries/use-query';
import { useMe } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { isEmptyPost, type PostValues } from './post-values';

const PREFIX = 'task.post:';

export interface TaskDraft {
  key: string;
  path: string;
  values: PostValues;
  savedAt: Instant;
}

const LAST = '\uffff';

/** Every draft's key but this one. A live query watches even a bound that it excludes, so the key cannot be one. */
function rangesAround(key: string): [string, string][] {
  if (!key.startsWith(PREFIX)) return [[PREFIX, PREFIX + LAST]];
  const before = key.slice(0, -1) + String.fromCharCode(key.charCodeAt(key.length - 1) - 1) + LAST;
  return [
    [PREFIX, before],
    [`${key} `, PREFIX + LAST],
  ];
}

/** The last one written comes first. The open one is not even read, so that typing in it does not run this again. */
export function useOtherDrafts(open: string): TaskDraft[] | undefined {
  const me = useMe();
  const all = useQuery(
    async ({ drafts }) => {
      const stored = await Promise.all(
        rangesAround(open).map(([from, to]) => drafts.where('key').between(from, to).toArray()),
      );
      return stored
        .flat()
        .sort((a, b) => b.savedAt - a.savedAt)
        .map(({ key, value, savedAt }) => ({
          key,
          path: `/post-task?draft=${encodeURIComponent(key.slice(PREFIX.length))}`,
          values: value as PostValues,
          savedAt,
        }));
    },
    [open],
  );
  return all?.filter(({ values }) => !isEmptyPost(values, me));
}

/** The draft that `?draft=` names, or else a new one for each visit. `pin` names it there, for a reload to find. */
export function useCurrentDraft(): { key: string; pin: () => void } {
  const [params, setParams] = useAddress();
  const visit = useLocation().key;
  const [fresh, setFresh] = useState(() => ({ visit, id: nanoid() }));
  if (fresh.visit !== visit) setFresh({ visit, id: nanoid() });
  const named = params.get('draft');
  return {
    key: PREFIX + (named ?? fresh.id),
    pin() {
      if (named === null) setParams([...params, ['draft', fresh.id]]);
    },
  };
}

/** A task takes the id of its draft, so that a draft which is open in two tabs is posted once. */
export function taskIdOfDraft(key: string): string {
  const id = key.slice(PREFIX.length);
  return ID_PATTERN.test(id) ? id : nanoid();
}
