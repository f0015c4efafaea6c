import { clsx } from 'clsx';
import { Lock, Pencil, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { streetOf } from '../../../shared/domain/hires/street';
import { can } from '../../../shared/domain/tasks/lifecycle';
import { msg } from '../../../shared/values/words/message';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { AddressDialog } from './address-dialog';
import { ContactOnSite, hasContact, StreetLink } from './site-links';
import type { TaskRows } from './task-rows';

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

function Line({ label, secret, children }: { label: string; secret?: boolean; children: ReactNode }) {
  return (
    <div
      className={clsx(
        'grid min-h-7 grid-cols-[7.125rem_minmax(0,1fr)] items-baseline gap-x-2 pointer-fine:[&_a]:min-h-7',
        secret && 'print:hidden',
      )}
    >
      <dt className="text-muted">{label}</dt>
      <dd dir="auto" className="font-medium whitespace-pre-wrap">
        {children}
      </dd>
    </div>
  );
}

interface AddressCardProps {
  rows: TaskRows;
  /** Giving it is the creator's next step. */
  leads?: boolean;
  className?: string;
}

export function AddressCard({ rows, leads, className }: AddressCardProps) {
  const { userId } = useSession();
  const { shown, control, show } = useDialog();
  const task = rows.task.view;
  const mine = task.creatorId === userId;
  const hired = rows.agreement?.status === 'live';
  // A doer who calls off without signal still holds the row, until the server takes it away.
  const address = mine || hired ? rows.address?.view : undefined;
  const street = rows.agreement ? streetOf(rows.agreement, address, userId) : (address?.streetAddress ?? '');
  const filled = Boolean(street || address?.accessNotes || (address && hasContact(address)));
  const editable = can(task, 'edit-address', userId, rows.agreement);
  const visible = editable || filled;
  const audience = AUDIENCES[!mine ? 'creator' : hired ? 'hired' : 'unhired'];
  const ended = rows.agreement?.streetAddress
    ? t('The doer keeps the street with their report. Only you can see the rest now.')
    : t('Only you can see this now.');

  return (
    <>
      {visible && (
        <section aria-label={t('Address')} className={clsx('flex flex-col gap-1.5', className)}>
          <div className={clsx('flex min-h-11 items-center gap-2', leads ? '-mt-1' : '-my-2')}>
            <h2 className="font-bold">{t('Address')}</h2>
            {editable && (
              <Button
                variant={leads ? 'primary' : 'ghost'}
                size="sm"
                className={clsx('ms-auto', !leads && '-me-3')}
                icon={filled ? Pencil : Plus}
                onClick={() => show()}
              >
                {filled ? t('Edit Address') : t('Add Address')}
              </Button>
            )}
          </div>
          {rows.address?.waiting !== undefined && (
            <div>
              <WaitingBadge />
            </div>
          )}
          {filled && (
            <dl className="flex flex-col text-sm">
              {street && (
                <Line label={t('Street address')}>
                  <StreetLink street={street} location={task.location} />
                </Line>
              )}
              {address?.accessNotes && (
                <Line secret label={t('Access notes')}>
                  {address.accessNotes}
                </Line>
              )}
              {address && hasContact(address) && (
                <Line secret label={t('Contact on site')}>
                  <ContactOnSite address={address} />
                </Line>
              )}
            </dl>
          )}
          <p className="flex gap-1.5 text-xs text-muted">
            <Lock role="img" aria-label={t('Private')} className="mt-0.5 size-3" />
            {mine && !editable ? ended : t(filled ? audience.filled : audience.empty)}
          </p>
        </section>
      )}
      {shown && <AddressDialog key={shown.key} {...control} rows={rows} />}
    </>
  );
}
