import type { BatchOperation, NamedAccount } from '../../../shared/domain/admin/answers';
import { Badge } from '../../ui/badge';
import { counted } from '../../ui/counted';
import { Notice } from '../../ui/notice';

export function BatchResults({
  batch: { results },
  users,
}: {
  batch: BatchOperation;
  users: NamedAccount[];
}) {
  const done = results.filter(({ ok }) => ok).length;
  return (
    <>
      <Notice
        tone={done === results.length ? 'success' : 'warning'}
        title={`Changed ${done} of ${counted(results.length, 'user')}`}
      />
      <ul aria-label="Results" tabIndex={0} className="divide-y rounded-lg">
        {results.map(({ userId, ok, message }) => (
          <li key={userId} className="flex items-start justify-between gap-3 py-2.5">
            <div>
              <bdi className="font-semibold">{users.find(({ id }) => id === userId)?.fullName}</bdi>
              {message && <p className="text-sm text-muted">{message}</p>}
            </div>
            <Badge tone={ok ? 'success' : 'warning'} className="shrink-0">
              {ok ? 'Done' : 'Skipped'}
            </Badge>
          </li>
        ))}
      </ul>
    </>
  );
}
