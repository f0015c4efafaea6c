import { ChevronDown, X } from 'lucide-react';
import { useState } from 'react';
import type { AdminUser } from '../../../shared/domain/admin/answers';
import { USERS_PER_BATCH } from '../../../shared/domain/admin/user-actions';
import { Checkbox } from '../../ui/fields/toggles';
import { Menu, MenuItem } from '../../ui/overlays/menu';
import { toast } from '../../ui/overlays/toast';
import { t } from '../../words/t';
import { ActionItems } from './action-items';
import type { UserAction } from './user-action-dialog';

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
      else
        toast({
          tone: 'warning',
          title: t('You can select at most {most, number} users at a time', { most: USERS_PER_BATCH }),
        });
    },
  };
}

interface SelectionBarProps {
  /** Those on this page. */
  users: AdminUser[];
  selection: Selection;
  onChoose: (action: UserAction) => void;
}

export function SelectionBar({ users, selection, onChoose }: SelectionBarProps) {
  const count = selection.users.length;
  const label = t('{count, plural, other {Act on # selected}}', { count });
  return (
    <div className="flex items-center justify-between gap-2 border-b bg-sunken py-1 ps-4 pe-2">
      <Checkbox
        label={t('Select page')}
        value={users.every(selection.has)}
        onChange={(selected) => selection.set(users, selected)}
      />
      {count > 0 && (
        <Menu
          label={label}
          trigger={
            <span className="flex items-center gap-1 text-sm text-brand">
              {label}
              <ChevronDown aria-hidden className="size-4" />
            </span>
          }
        >
          <ActionItems users={selection.users} onChoose={onChoose} />
          <MenuItem icon={X} onClick={selection.clear}>
            {t('Clear Selection')}
          </MenuItem>
        </Menu>
      )}
    </div>
  );
}
