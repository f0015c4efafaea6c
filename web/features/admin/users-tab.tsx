import { KeyRound, Link2, Pencil, Trash2, UserRound, UserRoundSearch } from 'lucide-react';
import { useState, type ComponentType } from 'react';
import type { AdminUser } from '../../../shared/domain/admin/answers';
import type { UserFilter } from '../../../shared/domain/admin/user-actions';
import { profilePath } from '../../domain/people/profile-path';
import { useSession } from '../../session/session';
import { Card } from '../../ui/card';
import { Menu, MenuItem } from '../../ui/menu';
import type { Option } from '../../ui/option';
import { SearchField } from '../../ui/search-field';
import { SelectField } from '../../ui/select-field';
import { useDialog } from '../../ui/use-dialog';
import { useSettled } from '../../ui/use-settled';
import { ActionItems } from './action-items';
import { PagedList } from './paged-list';
import { SelectionBar, useSelection } from './selection';
import { useUserAction } from './user-action-dialog';
import {
  CorrectInvitationDialog,
  InviteAgainDialog,
  RemoveInvitationDialog,
  ResetLinkDialog,
  type UserDialogProps,
} from './user-dialogs';
import { UsersTable } from './users-table';

const FILTERS: Option<UserFilter>[] = [
  { value: 'all', label: 'Everyone' },
  { value: 'invited', label: 'Invited' },
  { value: 'verified', label: 'Verified' },
  { value: 'suspended', label: 'Suspended' },
  { value: 'admins', label: 'Admins' },
];

export function UsersTab() {
  const [typed, setTyped] = useState('');
  const search = useSettled(typed);
  const [show, setShow] = useState<UserFilter>('all');
  const selection = useSelection();
  const {
    shown,
    control,
    show: open,
  } = useDialog<{ Dialog: ComponentType<UserDialogProps>; user: AdminUser }>();
  const { userId } = useSession();
  const action = useUserAction(selection.clear);

  const menuFor = (user: AdminUser) => (
    <Menu label={`Actions for ${user.fullName}`}>
      {user.status === 'active' && user.profilePrivacy === 'public' && (
        <MenuItem icon={UserRound} to={profilePath(user.id)}>
          View Profile
        </MenuItem>
      )}
      {user.status === 'active' && user.invited && (
        <MenuItem icon={Link2} onClick={() => open({ Dialog: InviteAgainDialog, user })}>
          New Invitation Link
        </MenuItem>
      )}
      {user.status === 'active' && user.invited && (
        <MenuItem icon={Pencil} onClick={() => open({ Dialog: CorrectInvitationDialog, user })}>
          Correct Invitation
        </MenuItem>
      )}
      {user.status === 'active' && !user.invited && user.id !== userId && (
        <MenuItem icon={KeyRound} onClick={() => open({ Dialog: ResetLinkDialog, user })}>
          Password Reset Link
        </MenuItem>
      )}
      <ActionItems users={[user]} onChoose={action.ask} />
      {user.invited && (
        <MenuItem icon={Trash2} danger onClick={() => open({ Dialog: RemoveInvitationDialog, user })}>
          Remove Invitation
        </MenuItem>
      )}
    </Menu>
  );

  return (
    <>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-[1fr_12rem]">
        <SearchField
          label="Search users"
          placeholder="Name, email or town"
          value={typed}
          onChange={setTyped}
        />
        <SelectField label="Show" hideLabel options={FILTERS} value={show} onChange={setShow} />
      </div>
      <PagedList<AdminUser>
        name="users"
        query={{ search, show }}
        empty={{ icon: UserRoundSearch, title: 'No users found', text: 'Try fewer words, or show everyone.' }}
      >
        {(users) => (
          <Card flush>
            <SelectionBar users={users} selection={selection} onChoose={action.ask} />
            <UsersTable users={users} selection={selection} menuFor={menuFor} />
          </Card>
        )}
      </PagedList>
      {action.dialog}
      {shown && <shown.subject.Dialog key={shown.key} user={shown.subject.user} {...control} />}
    </>
  );
}
