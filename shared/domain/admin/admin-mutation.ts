import type * as z from 'zod/mini';
import type { Aggregate } from '../../kernel/aggregate';
import { together, type Effects } from '../../kernel/effects';
import { defineMutation, type Context, type Mutation } from '../../kernel/mutation';
import type { RowSet } from '../../kernel/row-set';
import { isRefused, refuse, type Refused } from '../../values/refusals/refusal';
import { phrase, type Code } from '../../values/words/phrase';
import type { AuditEntry } from './audit';

export const ADMINS_ONLY = refuse('forbidden', phrase('admin.only'));

const OWN_MATTER = refuse('forbidden', phrase('admin.own-matter'));

export interface Audited extends Effects {
  audit: Pick<AuditEntry, 'action' | 'personId'> & Partial<Pick<AuditEntry, 'targetId' | 'note'>>;
  /** The admin is a party to it, and so leaves it to another if there is one. */
  ownMatter?: boolean;
}

interface Definition<Raw, Input> {
  input: z.ZodMiniType<Input, Raw>;
  writes: (input: Input) => Aggregate[];
  decide: (rows: RowSet, input: Input, context: Context) => Audited | Refused;
}

/** Takes the id of the audit entry that it will write. */
export type AdminMutation = (auditId: string, isOnlyAdmin?: boolean) => Mutation<unknown>;

/** Online only, and so not among the outbox's mutations. None can take effect without its audit entry. */
export function defineAdminMutation<Raw, Input>(definition: Definition<Raw, Input>): AdminMutation {
  return (auditId, isOnlyAdmin = false) =>
    defineMutation({
      input: definition.input,
      scope: (input) => ({ writes: [...definition.writes(input), { kind: 'audit', id: auditId }] }),
      decide(rows, input, context) {
        const { actorId: adminId, now: createdAt } = context;
        if (!rows.get('profiles', adminId)?.isAdmin) return ADMINS_ONLY;
        const outcome = definition.decide(rows, input, context);
        if (isRefused(outcome)) return outcome;
        if (outcome.ownMatter && !isOnlyAdmin) return OWN_MATTER;
        const remark: Code | null = outcome.ownMatter ? 'audit.decided-alone' : null;
        const entry = { id: auditId, adminId, targetId: null, note: '', ...outcome.audit, remark, createdAt };
        return together(outcome, { changes: { auditEntries: [entry] } });
      },
    });
}
