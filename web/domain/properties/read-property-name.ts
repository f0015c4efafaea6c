import type { Replica } from '../../replica/replica';

/** Only a task's creator has it. */
export async function readPropertyName(replica: Replica, taskId: string) {
  const link = await replica.rows('taskProperties').get(taskId);
  return link && (await replica.rows('properties').get(link.view.propertyId))?.view.name;
}
