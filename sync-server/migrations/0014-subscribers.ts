import { Migration } from '@mikro-orm/migrations';
import { QUEUE_CONTENTS } from '../platform/queue/contents';

type Fields = Record<string, unknown>;

/** What 0.2.0 queued, and the subscribers that now do its work. Its mails and deliveries run as they are. */
const SUBSCRIBERS: Record<string, (was: Fields) => Record<string, Fields>> = {
  'person-changed': (was) => ({ 'people:person-changed': was }),
  'record-changed': (was) => ({ 'people:track-record-changed': was }),
  'person-left': (was) => ({ 'alerts:person-suspended': was }),
  'account-deleted': (was) => ({ 'accounts:account-deleted': was, 'people:account-deleted': was }),
  'alerts-raised': (was) => ({ 'alerts:alerts-raised': was }),
  'task-listed': (was) => ({ 'alerts:task-listed': was }),
  'task-unlisted': (was) => ({ 'alerts:task-unlisted': was }),
  // It may be a message, which the first treats alike and the second does not find.
  'taken-down': ({ quotedId: taskId }) => ({
    'alerts:task-taken-down': { taskId },
    'series:task-taken-down': { taskId },
  }),
  'file-judged': (was) => ({ 'files:file-judged': was }),
  'files-dropped': (was) => ({ 'files:files-dropped': was }),
  'conversation-grew': ({ conversationId, archivePosition }) => ({
    'chat:conversation-overflowed': { conversationId, length: Number(archivePosition) + 200 },
  }),
};

export class Subscribers extends Migration {
  override async up(): Promise<void> {
    // What a killed process was working on is still locked in its name.
    await this.execute(
      'select graphile_worker.force_unlock_workers(array(select locked_by from graphile_worker.jobs))',
    );
    const queued = await this.execute(`select * from (${QUEUE_CONTENTS}) item order by id`);
    for (const { id, task, payload } of queued as { id: string; task: string; payload: Fields }[]) {
      const subscribers = SUBSCRIBERS[task]?.(payload);
      if (!subscribers) continue;
      await this.tell(subscribers);
      await this.execute('select graphile_worker.complete_jobs(array[?::bigint])', [id]);
    }

    // In 0.2.0 a block or a suspension left bids and invitations open.
    const blocks = await this.execute(
      `select one->>'id' as "personId", id as "byId" from profile, jsonb_array_elements(blocked) one`,
    );
    for (const block of blocks)
      await this.tell({ 'trust:person-blocked': block, 'alerts:person-blocked': block });
    const suspensions = await this.execute(`select id as "personId" from profile where status = 'suspended'`);
    for (const suspension of suspensions) await this.tell({ 'trust:person-suspended': suspension });
  }

  private async tell(subscribers: Record<string, Fields>): Promise<void> {
    for (const [type, fields] of Object.entries(subscribers)) {
      const item = { type, event: { ...fields, type: type.split(':')[1] } };
      await this.execute('select graphile_worker.add_job(?, ?::json)', [type, JSON.stringify(item)]);
    }
  }
}
