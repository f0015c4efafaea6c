import { KeyRound, Link2, Pencil, Trash2, UserRound, UserRoundSearch } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { AdminUser } from '../../../shared/domain/admin/answers';
import type { UserFilter } from '../../../shared/domain/admin/user-actions';
import { profilePath } from '../../domain/people/profile-path';
import { useSession } from '../../session/session';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { Menu, MenuItem } from '../../ui/menu';
import type { Option } from '../../ui/option';
import { SearchField } from '../../ui/search-field';
import { SelectField } from '../../ui/select-field';
import { useDialog } from '../../ui/use-dialog';
import { ActionItems } from './action-items';
import { CorrectInvitationDialog, RemoveInvitationDialog } from './invitation-dialogs';
import { InviteAgainDialog } from './invite-again-dialog';
import { PagedList } from './paged-list';
import type { PanelProps } from './panel-props';
import { ResetLinkDialog } from './reset-link-dialog';
import { SelectionBar } from './selection-bar';
import { usePages } from './use-pages';
import { useSelection } from './use-selection';
import { useUserAction } from './use-user-action';
import { UsersTable } from './users-table';

const FILTERS: Option<UserFilter>[] = [
  { value: 'all', label: 'Everyone' },
  { value: 'invited', label: 'Invited' },
  { value: 'verified', label: 'Verified' },
  { value: 'suspended', label: 'Suspended' },
  { value: 'admins', label: 'Admins' },
];

const TYPING_PAUSE_MS = 250;

export function UsersTab({ onQueuesChanged }: PanelProps) {
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  const [show, setShow] = useState<UserFilter>('all');
  const pages = usePages<AdminUser>('users', { search, show });
  const selection = useSelection();
  const invitation = useDialog<AdminUser>();
  const correction = useDialog<AdminUser>();
  const removal = useDialog<AdminUser>();
  const reset = useDialog<AdminUser>();
  const { userId } = useSession();
  const action = useUserAction(() => {
    pages.reload();
    selection.clear();
    onQueuesChanged();
  });

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const menuFor = (user: AdminUser) => (
    <Menu label={`Actions for ${user.fullName}`}>
      {user.status === 'active' && user.profilePrivacy === 'public' && (
        <MenuItem icon={UserRound} to={profilePath(user.id)}>
          View Profile
        </MenuItem>
      )}
      {user.status === 'active' && user.invited && (
        <MenuItem icon={Link2} onClick={() => invitation.show(user)}>
          New Invitation Link
        </MenuItem>
      )}
      {user.status === 'active' && user.invited && (
        <MenuItem icon={Pencil} onClick={() => correction.show(user)}>
          Correct Invitation
        </MenuItem>
      )}
      {user.status === 'active' && !user.invited && user.id !== userId && (
        <MenuItem icon={KeyRound} onClick={() => reset.show(user)}>
          Password Reset Link
        </MenuItem>
      )}
      <ActionItems users={[user]} onChoose={action.ask} />
      {user.invited && (
        <MenuItem icon={Trash2} danger onClick={() => removal.show(user)}>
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
      <PagedList
        pages={pages}
        empty={
          <EmptyState
            icon={UserRoundSearch}
            title="No users found"
            text="Try fewer words, or show everyone."
          />
        }
      >
        {(users) => (
          <Card flush>
            <SelectionBar users={users} selection={selection} onChoose={action.ask} />
            <UsersTable users={users} selection={selection} menuFor={menuFor} />
          </Card>
        )}
      </PagedList>
      {action.dialog}
      {invitation.shown && (
        <InviteAgainDialog
          key={invitation.shown.key}
          user={invitation.shown.subject}
          {...invitation.control}
        />
      )}
      {correction.shown && (
        <CorrectInvitationDialog
          key={`correct ${correction.shown.key}`}
          user={correction.shown.subject}
          {...correction.control}
          onAnswered={pages.reload}
        />
      )}
      {removal.shown && (
        <RemoveInvitationDialog
          key={`remove ${removal.shown.key}`}
          user={removal.shown.subject}
          {...removal.control}
          onAnswered={pages.reload}
        />
      )}
      {reset.shown && <ResetLinkDialog key={reset.shown.key} user={reset.shown.subject} {...reset.control} />}
    </>
  );
}
