import { KeyRound, Link2, Pencil, Trash2, UserRound, UserRoundSearch, type LucideIcon } from 'lucide-react';
import { Fragment, useState, type ComponentType, type ReactNode } from 'react';
import type { AdminUser } from '../../../shared/domain/admin/answers';
import type { UserFilter } from '../../../shared/domain/admin/user-actions';
import { profilePath } from '../../domain/people/profile-path';
import { useSession } from '../../session/session';
import { useAddress } from '../../ui/browser/use-address';
import { useSettled } from '../../ui/browser/use-settled';
import { Card } from '../../ui/card';
import type { Option } from '../../ui/fields/option';
import { SearchField } from '../../ui/fields/search-field';
import { SelectField } from '../../ui/fields/select-field';
import { Menu, MenuItem } from '../../ui/overlays/menu';
import { useDialog, type DialogControl } from '../../ui/overlays/use-dialog';
import { shownName } from '../../words/names';
import { t } from '../../words/t';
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

const filters = (): Option<UserFilter>[] => [
  { value: 'all', label: t('Everyone') },
  { value: 'invited', label: t('users::Invited') },
  { value: 'verified', label: t('users::Verified') },
  { value: 'suspended', label: t('users::Suspended') },
  { value: 'admins', label: t('Admins') },
  { value: 'capped', label: t('At a limit') },
];

export function UsersTab() {
  const [typed, setTyped] = useState('');
  const search = useSettled(typed);
  const [params] = useAddress();
  const [show, setShow] = useState<UserFilter>(params.get('show') === 'capped' ? 'capped' : 'all');
  const selection = useSelection();
  const chosen = useDialog<(control: DialogControl) => ReactNode>();
  const { userId } = useSession();
  const action = useUserAction(selection.clear);

  function menuFor(user: AdminUser) {
    const active = user.status === 'active';
    const item = (
      label: string,
      icon: LucideIcon,
      Dialog: ComponentType<UserDialogProps>,
      danger = false,
    ) => (
      <MenuItem
        {...{ icon, danger }}
        onClick={() => chosen.show((control) => <Dialog {...control} user={user} />)}
      >
        {label}
      </MenuItem>
    );
    return (
      <Menu label={t('Actions for {name}', { name: shownName(user.fullName) })}>
        {active && user.profilePrivacy === 'public' && (
          <MenuItem icon={UserRound} to={profilePath(user.id)}>
            {t('View Profile')}
          </MenuItem>
        )}
        {active && user.invited && item(t('New Invitation Link'), Link2, InviteAgainDialog)}
        {active && user.invited && item(t('Correct Invitation'), Pencil, CorrectInvitationDialog)}
        {active &&
          !user.invited &&
          user.id !== userId &&
          item(t('Password Reset Link'), KeyRound, ResetLinkDialog)}
        <ActionItems users={[user]} onChoose={action.ask} />
        {user.invited && item(t('Remove Invitation'), Trash2, RemoveInvitationDialog, true)}
      </Menu>
    );
  }

  return (
    <>
      <div className="grid grid-cols-1 gap-3 sm:grid-cols-[1fr_12rem]">
        <SearchField
          label={t('Search users')}
          placeholder={t('Name, email or town')}
          value={typed}
          onChange={setTyped}
        />
        <SelectField label={t('Show')} hideLabel options={filters()} value={show} onChange={setShow} />
      </div>
      <PagedList<AdminUser>
        name="users"
        query={{ search, show }}
        empty={{
          icon: UserRoundSearch,
          title: t('No users found'),
          text: t('Try fewer words, or show everyone.'),
        }}
      >
        {(users) => (
          <Card flush>
            <SelectionBar users={users} selection={selection} onChoose={action.ask} />
            <UsersTable users={users} selection={selection} menuFor={menuFor} />
          </Card>
        )}
      </PagedList>
      {action.dialog}
      {chosen.shown && <Fragment key={chosen.shown.key}>{chosen.shown.subject(chosen.control)}</Fragment>}
    </>
  );
}
