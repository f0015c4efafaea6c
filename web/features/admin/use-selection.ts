import { useState } from 'react';
import type { AdminUser } from '../../../shared/domain/admin/answers';
import { USERS_PER_BATCH } from '../../../shared/domain/admin/user-actions';
import { toast } from '../../ui/toast';

export interface Selection {
  users: AdminUser[];
  has: (user: AdminUser) => boolean;
  set: (users: AdminUser[], selected: boolean) => void;
  clear: () => void;
}

/** It outlasts a search and a turn of the page, so that one batch can be gathered from several. */
export function useSelection(): Selection {
  const [users, setUsers] = useState<AdminUser[]>([]);
  return {
    users,
    has: (user) => users.some(({ id }) => id === user.id),
    clear: () => setUsers([]),
    set(changed, selected) {
      const others = users.filter((user) => !changed.some(({ id }) => id === user.id));
      const next = selected ? [...others, ...changed] : others;
      if (next.length <= USERS_PER_BATCH) setUsers(next);
      else toast({ tone: 'warning', title: `You can select at most ${USERS_PER_BATCH} users at a time` });
    },
  };
}
