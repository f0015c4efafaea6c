import type { Found, Reader, Window } from '../../sync/reader';
import { TaskEntity } from './entities';

export function findOwnTasks(
  reader: Reader,
  where: { creatorId: string } | { invitedDoerId: string },
  window: Window,
): Promise<Found> {
  return reader.findIds(TaskEntity, where, window);
}
