import type { Aggregate } from '../../shared/kernel/aggregate';
import type { Services } from './services';

/** For each set of aggregates that concern a person, the query for its kinds and ids. */
const BELONGINGS = {
  profile: `select 'person' as kind, $1::text as id`,
  tasks: `select 'task' as kind, id from task where creator_id = $1 or invited_doer_id = $1
          union select 'task', task_id from bid where doer_id = $1
          union select 'task', task_id from question where asker_id = $1
          union select 'task', task_id from turn where doer_id = $1`,
  series: `select 'series' as kind, id from series where creator_id = $1`,
  edits: `select 'edits' as kind, id from edit_log where user_id = $1`,
  conversations: `select 'conversation' as kind, id from conversation where first_id = $1 or second_id = $1`,
  messages: `select 'message' as kind, m.id from message m join conversation c on c.id = conversation_id
             where first_id = $1 or second_id = $1 order by c.id, position`,
  sentFiles: `select 'message' as kind, m.id from message m join conversation c on c.id = conversation_id
              where (first_id = $1 or second_id = $1) and sender_id = $1 and attachments <> '[]'`,
  inbox: `select 'notification' as kind, id from notification where user_id = $1 order by created_at`,
  files: `select 'file' as kind, id from file where owner_id = $1`,
  replicas: `select 'replica' as kind, id from replica where user_id = $1`,
  reportsAbout: `select 'report' as kind, id from report where subject_id = $1`,
  listers: `select 'person' as kind, id from profile
             where (blocked || favourites) @> jsonb_build_array(jsonb_build_object('id', $1::text))`,
};

export type Belonging = keyof typeof BELONGINGS;

export async function belongings(
  { database }: Services,
  which: Belonging,
  personId: string,
): Promise<Aggregate[]> {
  return (await database.pool.query<Aggregate>(BELONGINGS[which], [personId])).rows;
}
