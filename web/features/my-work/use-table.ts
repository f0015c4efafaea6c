import { useQuery } from '../../queries/use-query';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { useDeskScreen } from '../../ui/browser/use-wide-screen';

/** This many cards fit on a screen, and show their bids without a click. */
const FEW = 3;

/** Whether the user's tasks are a table: at a desk, with more than a few or with any at a property. Undefined while loading. */
export function useTable(): boolean | undefined {
  const desk = useDeskScreen();
  const busy = useQuery(
    async (replica) =>
      (await replica.rows('tasks').where('own').equals(1).count()) > FEW ||
      (await replica.rows('taskProperties').count()) > 0,
    [],
  );
  return useHeldUnderDialog(desk && busy) ?? (desk && busy);
}
