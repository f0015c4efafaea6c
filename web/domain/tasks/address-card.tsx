import { Lock, Pencil, Plus } from 'lucide-react';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { msg } from '../../../shared/values/words/message';
import { useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { TitledCard } from '../../ui/titled-card';
import { useDialog } from '../../ui/use-dialog';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { t } from '../../words/t';
import { AddressDialog } from './address-dialog';
import type { TaskRows } from './task-rows';
import { TermLines } from './term-lines';

const AUDIENCES = {
  creator: {
    filled: msg('Only you and the task creator can see this.'),
    empty: msg('Add a street address and access notes for the task creator.'),
  },
  hired: {
    filled: msg('Only you and the doer you hired can see this.'),
    empty: msg('Add a street address and access notes for the doer you hired.'),
  },
  unhired: {
    filled: msg('Only you and a doer you hire can see this.'),
    empty: msg('Add a street address and access notes for a doer you hire.'),
  },
};

export function AddressCard({ rows }: { rows: TaskRows }) {
  const { userId } = useSession();
  const { shown, control, show } = useDialog();
  const task = rows.task.view;
  const { streetAddress = '', accessNotes = '' } = rows.address?.view ?? {};
  const filled = Boolean(streetAddress || accessNotes);
  const mine = task.creatorId === userId;
  const hired = rows.agreement?.status === 'live';
  const editable = can(task, 'edit-address', userId, rows.agreement);
  // A doer who calls off without signal still holds the row, until the server takes it away.
  const visible = editable || (filled && (mine || hired));
  const audience = AUDIENCES[!mine ? 'creator' : hired ? 'hired' : 'unhired'];

  return (
    <>
      {visible && (
        <TitledCard
          title={t('Address')}
          badges={
            <>
              <Badge tone="accent" icon={Lock}>
                {t('Private')}
              </Badge>
              {rows.address?.waiting !== undefined && <WaitingBadge />}
            </>
          }
        >
          <TermLines lines={{ [t('Street address')]: streetAddress, [t('Access notes')]: accessNotes }} />
          <div className="flex flex-wrap items-center justify-between gap-3">
            <p className="text-sm text-muted">
              {mine && !editable
                ? t('Only you can see this now.')
                : t(filled ? audience.filled : audience.empty)}
            </p>
            {editable && (
              <Button variant="secondary" size="sm" icon={filled ? Pencil : Plus} onClick={() => show()}>
                {filled ? t('Edit Address') : t('Add Address')}
              </Button>
            )}
          </div>
        </TitledCard>
      )}
      {shown && <AddressDialog key={shown.key} {...control} rows={rows} />}
    </>
  );
}
