import { useDialog } from '../../ui/use-dialog';
import { UserActionDialog, type UserAction } from './user-action-dialog';

/** Render `dialog` outside the list, which comes and goes as it loads. */
export function useUserAction(onAnswered: () => void) {
  const { shown, control, show } = useDialog<UserAction>();
  return {
    ask: show,
    dialog: shown && (
      <UserActionDialog key={shown.key} {...shown.subject} {...control} onAnswered={onAnswered} />
    ),
  };
}
