import { instant, key, nullable, text } from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';

export const AuditEntryEntity = tableEntity('auditEntries', {
  name: 'AuditEntry',
  properties: {
    id: key(),
    adminId: nullable(text()),
    action: text(),
    personId: nullable(text()),
    targetId: nullable(text()),
    note: text(),
    createdAt: { ...instant(), index: true },
  },
});
