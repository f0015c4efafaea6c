import { EntitySchema } from '@mikro-orm/core';
import type { AuditEntry } from '../../../shared/domain/admin/audit';
import type { Report } from '../../../shared/domain/trust/report';
import { instant, json, key, nullable, reference, text } from '../../platform/database/columns';
import { ProfileEntity } from '../people/entities';

export const ReportEntity = new EntitySchema<Report>({
  name: 'Report',
  properties: {
    id: key(),
    reporterId: { ...reference('reporter_id', ProfileEntity), index: true },
    kind: text(),
    targetId: { ...text(), index: true },
    subjectId: { ...nullable(text()), index: true },
    excerpt: text(),
    fileIds: json(),
    reason: text(),
    details: text(),
    status: text(),
    createdAt: instant(),
    resolvedAt: nullable(instant()),
  },
  indexes: [{ properties: ['status', 'createdAt'] }],
});

export const AuditEntryEntity = new EntitySchema<AuditEntry>({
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
