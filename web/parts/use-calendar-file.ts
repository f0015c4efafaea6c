import { CALENDAR_FILE, CALENDAR_TYPE, calendarOf } from '../../shared/jobs/calendar';
import type { AgreementView } from '../../shared/tasks/agreement';
import { taskPath } from '../../shared/tasks/task-path';
import { useSession } from '../data/session';
import { readTaskRows, views } from '../data/task-rows';
import { saveFile } from '../ui/save-file';

/** Saves a job's appointment as an `.ics` file, made from what the device holds. */
export function useCalendarFile(): (agreement: AgreementView) => Promise<void> {
  const { replica } = useSession();
  return async (agreement) => {
    const rows = await readTaskRows(replica, agreement.taskId);
    const calendar = calendarOf({
      agreement,
      events: views(rows?.events ?? []),
      address: rows?.address?.view,
      url: `${window.location.origin}${taskPath(agreement.taskId)}`,
      now: Date.now(),
    });
    if (calendar) saveFile(CALENDAR_FILE, new Blob([calendar], { type: CALENDAR_TYPE }));
  };
}
