import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { streetOf } from '../../../shared/domain/hires/street';
import { taskPath } from '../../../shared/domain/tasks/task-path';
import { views } from '../../queries/rows';
import { useSession } from '../../session/session';
import { useLoaded } from '../../session/use-loaded';
import { saveFile } from '../../ui/browser/save-file';
import { reader } from '../../words/t';
import { readTaskRows } from '../tasks/task-rows';

const loadCalendar = () => import('../../../shared/words/calendar');

/** Saves a job's appointment as an `.ics` file, made from what the device holds. */
export function useCalendarFile(): (agreement: AgreementView) => Promise<void> {
  const { replica, userId } = useSession();
  // Ahead of the tap, which may come when the signal has gone.
  useLoaded(loadCalendar);
  return async (agreement) => {
    const { CALENDAR_TYPE, calendarFileName, calendarOf } = await loadCalendar();
    const rows = await readTaskRows(replica, agreement.taskId);
    const job = {
      agreement,
      events: views(rows?.events ?? []),
      street: streetOf(agreement, rows?.address?.view, userId),
      url: `${window.location.origin}${taskPath(agreement.taskId)}`,
    };
    const calendar = calendarOf([job], Date.now(), reader());
    saveFile(calendarFileName(reader()), new Blob([calendar], { type: CALENDAR_TYPE }));
  };
}
