import type * as z from 'zod/mini';
import type { Aggregate } from '../model/aggregate';
import { together } from '../model/effects';
import { defineMutation, type Context, type Effects, type Mutation } from '../model/mutation';
import { isRefused, refuse, type Refused } from '../model/refusal';
import type { RowSet } from '../model/row-set';
import type { AuditEntry } from './audit';

export const ADMINS_ONLY = refuse('forbidden', 'This is only for administrators.');

export interface Audited extends Effects {
  audit: Pick<AuditEntry, 'action' | 'personId'> & Partial<Pick<AuditEntry, 'targetId' | 'note'>>;
}

interface Definition<Raw, Input> {
  input: z.ZodMiniType<Input, Raw>;
  writes: (input: Input) => Aggregate[];
  decide: (rows: RowSet, input: Input, context: Context) => Audited | Refused;
}

/** Takes the id of the audit entry that it will write. */
export type AdminMutation = (auditId: string) => Mutation<unknown>;

/** Online only, and so not among the outbox's mutations. None can take effect without its audit entry. */
export function defineAdminMutation<Raw, Input>(definition: Definition<Raw, Input>): AdminMutation {
  return (auditId) =>
    defineMutation({
      input: definition.input,
      scope: (input) => ({ writes: [...definition.writes(input), { kind: 'audit', id: auditId }] }),
      decide(rows, input, context) {
        const { actorId: adminId, now: createdAt } = context;
        if (!rows.get('profiles', adminId)?.isAdmin) return ADMINS_ONLY;
        const outcome = definition.decide(rows, input, context);
        if (isRefused(outcome)) return outcome;
        const entry = { id: auditId, adminId, targetId: null, note: '', ...outcome.audit, createdAt };
        return together(outcome, { changes: { auditEntries: [entry] } });
      },
    });
}
