import type { PersonTag } from '../../../shared/domain/people/tag';
import type { TaskView } from '../../../shared/domain/tasks/task';
import { ID_PATTERN } from '../../../shared/values/input/fields';
import { msg } from '../../../shared/values/words/message';
import { useLookup } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import type { Replica } from '../../replica/replica';
import { useSession } from '../../session/session';
import { useHeld } from '../../ui/browser/use-held';
import { fullName } from '../../words/names';
import { t } from '../../words/t';
import type { ThreadAddress } from './thread-address';
import type { ListedConversation } from './use-conversations';

export interface Heading {
  /** Null for someone this device has never seen, who can be written to all the same. */
  name: string | null;
  personId?: string;
  pictureId?: string | null;
  taskTitle: string | null;
  /** Why no message could ever arrive at this address. */
  problem: string | null;
}

const NO_PERSON = msg('We could not find that person.');
const NO_TASK = msg('We could not find that task.');

async function findPerson(replica: Replica, id: string, task?: TaskView): Promise<PersonTag | undefined> {
  const inThread = replica
    .rows('conversations')
    .filter(({ view }) => [view.firstId, view.secondId].includes(id));
  return (
    (await replica.rows('cards').get(id))?.view ??
    (await replica.rows('names').get(id))?.view ??
    (task?.creatorId === id ? task.creator : undefined) ??
    (await replica.rows('bids').where('view.doerId').equals(id).first())?.view.doer ??
    (await inThread.first())?.view.members.find((member) => member.id === id)
  );
}

function problemWith({ otherId, taskId }: ThreadAddress, myId: string): string | null {
  if (otherId === myId) return t('You cannot send a message to yourself.');
  if (!ID_PATTERN.test(otherId)) return t(NO_PERSON);
  return taskId && !ID_PATTERN.test(taskId) ? t(NO_TASK) : null;
}

/** Whom and what a thread is about. One with no messages yet has only the ids in its address to go by. */
export function useHeading(
  address: ThreadAddress,
  listed: ListedConversation | undefined,
): Heading | undefined {
  const { otherId, taskId } = address;
  const malformed = problemWith(address, useSession().userId);
  const isNew = !listed && !malformed;
  const personAnswered = useLookup(isNew ? { kind: 'name', id: otherId } : null) === 'done';
  const taskAnswered = useLookup(isNew && taskId ? { kind: 'task', id: taskId } : null) === 'done';

  // Read again after each answer, so that a row which is still on its way to the screen is not called missing.
  const found = useHeld(
    useQuery(
      async (replica): Promise<Heading | undefined> => {
        if (!isNew) return undefined;
        const task = taskId ? await replica.rows('tasks').get(taskId) : undefined;
        const person = await findPerson(replica, otherId, task?.view);
        return {
          name: person ? fullName(person) : null,
          personId: person?.id,
          pictureId: person?.pictureId,
          taskTitle: task?.view.title ?? null,
          problem: personAnswered && !person ? t(NO_PERSON) : taskAnswered && !task ? t(NO_TASK) : null,
        };
      },
      [isNew, otherId, taskId, personAnswered, taskAnswered],
    ),
  );

  if (listed) return { ...listed, personId: otherId, problem: null };
  return malformed ? { name: null, taskTitle: null, problem: malformed } : found;
}
