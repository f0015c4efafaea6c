import type { NamedAccount } from '../../../shared/domain/admin/answers';
import { USER_ACTION_NAMES, USER_ACTIONS } from '../../../shared/domain/admin/user-actions';
import { useSession } from '../../session/session';
import { MenuItem } from '../../ui/overlays/menu';
import { t } from '../../words/t';
import { ACTION_WORDS } from './action-words';
import type { UserAction } from './user-action-dialog';

interface ActionItemsProps {
  users: NamedAccount[];
  onChoose: (action: UserAction) => void;
}

/** The menu items for what can be done to at least one of these users. */
export function ActionItems({ users, onChoose }: ActionItemsProps) {
  const { userId } = useSession();
  return USER_ACTION_NAMES.labels
    .filter((action) => users.some((user) => !USER_ACTIONS[action].whyNot(user, userId)))
    .map((action) => {
      const { label, icon, danger } = ACTION_WORDS[action];
      return (
        <MenuItem key={action} icon={icon} danger={danger} onClick={() => onChoose({ action, users })}>
          {t(label)}
        </MenuItem>
      );
    });
}
