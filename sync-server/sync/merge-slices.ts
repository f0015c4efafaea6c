import type { Aggregate } from '../../shared/kernel/aggregate';
import { readAreas } from './areas';
import type { Slice } from './feed-plan';
import type { Services } from './services';
import { sliceSize } from './slices';
import { changeEach } from './writer';

/** Old slices dwindle to a few long-lived tasks, and would in time be more than a plan can name. */
export async function mergeSlices({ database, settings, writer }: Services): Promise<void> {
  const size = sliceSize(settings.TASKS_ON_DEVICE);
  for (const { slices } of await readAreas(database.pool)) {
    let newer: Slice | undefined;
    for (const slice of slices.slice(1).filter(({ taskCount }) => taskCount)) {
      if (!newer || slice.taskCount > size / 4 || slice.taskCount + newer.taskCount > size) {
        newer = slice;
        continue;
      }
      const into = newer.name;
      const { rows } = await database.pool.query<Aggregate>(
        `select 'task' as kind, id from feed_row where feed = $1 and collection = 'tasks' and view is not null`,
        [slice.name],
      );
      await changeEach(writer, rows, (batch) => batch.mergedSlices.set(slice.name, into));
      newer.taskCount += slice.taskCount;
    }
  }
}
