import { instant, json, key, nullable, reference, text } from '../../platform/database/columns';
import { tableEntity } from '../../platform/database/define-entity';
import { unnameReports } from './unname-reports';

export const ReportEntity = tableEntity('reports', {
  name: 'Report',
  properties: {
    id: key(),
    reporterId: { ...reference('reporter_id', 'Profile'), index: true },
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
  beforeErasure: unnameReports,
});
