import { ChevronDown, X } from 'lucide-react';
import type { AdminUser } from '../../../shared/domain/admin/answers';
import { Checkbox } from '../../ui/checkbox';
import { Menu, MenuItem } from '../../ui/menu';
import { ActionItems } from './action-items';
import type { Selection } from './use-selection';
import type { UserAction } from './user-action-dialog';

interface SelectionBarProps {
  /** Those on this page. */
  users: AdminUser[];
  selection: Selection;
  onChoose: (action: UserAction) => void;
}

export function SelectionBar({ users, selection, onChoose }: SelectionBarProps) {
  const count = selection.users.length;
  return (
    <div className="flex items-center justify-between gap-2 border-b bg-sunken py-1 ps-4 pe-2">
      <Checkbox
        label="Select page"
        value={users.every(selection.has)}
        onChange={(selected) => selection.set(users, selected)}
      />
      {count > 0 && (
        <Menu
          label={`Act on ${count} selected`}
          trigger={
            <span className="flex items-center gap-1 text-sm text-brand">
              Act on {count} selected
              <ChevronDown aria-hidden className="size-4" />
            </span>
          }
        >
          <ActionItems users={selection.users} onChoose={onChoose} />
          <MenuItem icon={X} onClick={selection.clear}>
            Clear Selection
          </MenuItem>
        </Menu>
      )}
    </div>
  );
}
