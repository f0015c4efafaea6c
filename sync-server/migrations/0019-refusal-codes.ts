import { Migration } from '@mikro-orm/migrations';
import type { OtherVersion } from '../../shared/domain/edits/edit-log';
import type { ReplicaState } from '../../shared/protocol/replica';
import type { Change } from '../../shared/values/refusals/change';
import type { Instant } from '../../shared/values/time/time';
import type { Said } from '../../shared/values/words/phrase';
import { codedChange, codedLabel, codedRefusal, codedSentence } from '../../shared/words/stored-english';

const PAGE = 2000;

const REMARKS = {
  'audit.decided-alone': 'Decided by the only admin, whom it concerned.',
  'audit.by-command': 'By the admin command',
  'audit.by-link': 'By a one-time link',
};

export class RefusalCodes extends Migration {
  override async up(): Promise<void> {
    await this.execute(`
      alter table "series" alter column "stopped_because" type jsonb using to_jsonb("stopped_because");
      alter table "audit_entry" add column "remark" text null;`);
    await this.convert();
  }

  async convert(): Promise<void> {
    await this.rewrite('task_event', 'changes', 'created_at', (changes: Change[], at) =>
      changes.map((change) => codedChange(change, at)),
    );
    await this.rewrite('replica', 'refusals', 'now()', (verdicts: ReplicaState['refusals'], at) =>
      verdicts.map(({ n, refusal }) => ({ n, refusal: codedRefusal(refusal, at) })),
    );
    await this.rewrite('edit_log', 'others', 'now()', (others: OtherVersion[]) =>
      others.map((other) => ({ ...other, label: codedLabel(other.label) })),
    );
    await this.rewrite('series', 'stopped_because', 'now()', (why: Said) => codedSentence(why));

    for (const [code, text] of Object.entries(REMARKS))
      await this.execute(
        `update audit_entry set remark = ?, note = left(note, -length(?) - 1)
         where right(chr(10) || note, length(?) + 1) = chr(10) || ?`,
        [code, text, text, text],
      );
    await this.execute(`
      update task_event set note = '' where type = 'called-off' and note = 'This account was deleted.'
        and actor_id in (select id from profile where status = 'deleted');
      update agreement set called_off_reason = '' where called_off_reason = 'This account was deleted.'
        and called_off_by in (select id from profile where status = 'deleted');`);
  }

  private async rewrite(
    table: string,
    column: string,
    storedAt: string,
    coded: (stored: never, at: Instant) => unknown,
  ) {
    for (let after: string | undefined = ''; after !== undefined;) {
      const page = (await this.execute(
        `select id, "${column}"::text as stored, extract(epoch from ${storedAt})::float8 * 1000 as at from "${table}"
         where id > ? and "${column}" not in ('[]', '""') order by id limit ${PAGE}`,
        [after],
      )) as { id: string; stored: string; at: Instant }[];
      const rows = page.map(({ id, stored, at }) => ({ id, value: coded(JSON.parse(stored) as never, at) }));
      await this.execute(
        `update "${table}" set "${column}" = given.value
         from jsonb_to_recordset(?) as given(id text, value jsonb) where "${table}".id = given.id`,
        [JSON.stringify(rows)],
      );
      after = page.at(-1)?.id;
    }
  }
}
