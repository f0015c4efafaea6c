import type { ReactNode } from 'react';
import type { AdminUser } from '../../../shared/domain/admin/answers';
import { CAP_NAMES } from '../../../shared/words/caps';
import { USER_TYPE_NAMES, VERIFICATION_STATUS_NAMES } from '../../domain/people/profile-words';
import { fullDate } from '../../domain/time/date-labels';
import { Badge } from '../../ui/badge';
import { Checkbox } from '../../ui/fields/toggles';
import { placeName, shownName } from '../../words/names';
import { t } from '../../words/t';
import type { Selection } from './selection';

const columns = () => [t('Name'), t('Email'), t('Type'), t('Location'), t('Verified'), t('Joined')];

const VERIFICATION_TONES = {
  none: 'neutral',
  pending: 'warning',
  approved: 'success',
  rejected: 'danger',
} as const;

interface UsersTableProps {
  users: AdminUser[];
  selection: Selection;
  menuFor: (user: AdminUser) => ReactNode;
}

/** Below a desktop's width, each row folds into a few lines between its checkbox and its menu. */
export function UsersTable({ users, selection, menuFor }: UsersTableProps) {
  return (
    <table aria-label={t('Users')} className="w-full text-sm max-lg:block">
      <thead className="text-muted max-lg:sr-only">
        <tr className="lg:border-b">
          <th className="w-15">
            <span className="sr-only">{t('Selected')}</span>
          </th>
          {columns().map((column) => (
            <th key={column} className="py-2.5 pe-4 text-start font-semibold">
              {column}
            </th>
          ))}
          <th className="w-13">
            <span className="sr-only">{t('Actions')}</span>
          </th>
        </tr>
      </thead>
      <tbody className="divide-y wrap-anywhere max-lg:block">
        {users.map((user) => (
          <tr
            key={user.id}
            className="relative has-checked:bg-brand-soft/40 max-lg:flex max-lg:flex-wrap max-lg:items-center max-lg:gap-x-3 max-lg:gap-y-0.5 max-lg:px-13 max-lg:py-3 lg:*:py-1.5 lg:*:not-last:not-first:pe-4"
          >
            <td className="ps-4 max-lg:absolute max-lg:start-0 max-lg:top-0.5">
              <Checkbox
                hideLabel
                label={t('Select {name}', { name: shownName(user.fullName) })}
                value={selection.has(user)}
                onChange={(selected) => selection.set([user], selected)}
              />
            </td>
            <th scope="row" className="text-start font-normal max-lg:w-full lg:max-w-72">
              <Name user={user} />
            </th>
            <td className="max-lg:w-full">{user.email}</td>
            <td className="whitespace-nowrap text-muted">{t(USER_TYPE_NAMES[user.userType])}</td>
            <td className="text-muted max-lg:empty:hidden">{placeName(user.location) || null}</td>
            <td className={user.verificationStatus === 'none' ? 'max-lg:hidden' : undefined}>
              <Badge tone={VERIFICATION_TONES[user.verificationStatus]} className="whitespace-nowrap">
                {t(VERIFICATION_STATUS_NAMES[user.verificationStatus])}
              </Badge>
            </td>
            <td className="whitespace-nowrap text-muted">
              <span className="lg:hidden">{t('Joined')} </span>
              {user.createdAt && fullDate(user.createdAt)}
            </td>
            <td className="max-lg:absolute max-lg:end-1 max-lg:top-0.5">{menuFor(user)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Name({ user }: { user: AdminUser }) {
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
        <bdi className="text-base font-semibold">{shownName(user.fullName)}</bdi>
        {user.isAdmin && <Badge tone="brand">{t('Admin')}</Badge>}
        {user.hitCap && (
          <Badge tone="warning">{t('At a limit: {cap}', { cap: t(CAP_NAMES[user.hitCap]) })}</Badge>
        )}
        {user.invited && <Badge tone="info">{t('Invited')}</Badge>}
        {user.status === 'suspended' && <Badge tone="danger">{t('Suspended')}</Badge>}
      </div>
      {user.suspensionReason && (
        <p dir="auto" className="line-clamp-2 text-muted">
          {user.suspensionReason}
        </p>
      )}
    </>
  );
}
