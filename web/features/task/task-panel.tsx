import { useState } from 'react';
import type { AgreementView } from '../../../shared/domain/hires/agreement';
import { isRemote } from '../../../shared/values/places/place';
import { Appointment } from '../../domain/hires/appointment';
import { ChangeOrders } from '../../domain/hires/change-orders';
import { HireAgain } from '../../domain/hires/hire-again';
import { OtherParty } from '../../domain/hires/other-party';
import { Balance } from '../../domain/payments/balance';
import { JobMoney } from '../../domain/payments/job-money';
import { TaskPropertyLine } from '../../domain/properties/task-property-line';
import { ShareTaskButton } from '../../domain/public-pages/share-task-button';
import { AddressCard } from '../../domain/tasks/address-card';
import { TaskMeta } from '../../domain/tasks/task-meta';
import { useSession } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { Card } from '../../ui/card';
import { formatMoney } from '../../words/formats';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { NextStep } from './next-step';
import type { TaskPageRows } from './read-task-page';
import { CreatorActions, VisitorActions } from './task-actions';

interface TaskPanelProps {
  rows: TaskPageRows;
  /** The job that the page is about. */
  featured: AgreementView | undefined;
  /** Paying or being paid is the next step, so the payments are here and not down the page. */
  moneyFirst: boolean;
  withAddress: boolean;
  onBid: () => void;
}

function Summary({ rows, featured, moneyFirst, onBid }: TaskPanelProps) {
  const task = rows.task.view;
  const mine = task.creatorId === useSession().userId;
  const unhired = useHeldUnderDialog(!featured);
  return (
    <section aria-label={t('At a glance')} className="flex flex-col gap-2">
      {featured ? (
        !moneyFirst && <OtherParty agreement={featured} />
      ) : (
        <p className="text-sm text-muted">
          {rich('{price} budget', {
            price: (
              <span className="me-0.5 text-2xl font-bold text-brand tabular-nums">
                {formatMoney(task.budget)}
              </span>
            ),
          })}
        </p>
      )}
      {featured && (
        <ChangeOrders agreement={featured}>
          <Balance agreement={featured} />
        </ChangeOrders>
      )}
      {featured && moneyFirst && (
        <>
          <div className="mb-1 border-b pb-3 empty:hidden">
            <JobMoney agreement={featured} underBalance />
          </div>
          <OtherParty agreement={featured} />
        </>
      )}
      <TaskPropertyLine taskId={task.id} />
      <TaskMeta task={task} bidCount={featured || mine || task.invitedDoerId ? undefined : rows.bidCount} />
      <HireAgain rows={rows} />
      <div className="mt-1 not-has-[a,button,p]:hidden">
        {mine ? unhired && <CreatorActions rows={rows} /> : <VisitorActions rows={rows} onBid={onBid} />}
      </div>
      {mine && !unhired && (
        <div className="-mx-3 empty:hidden">
          <ShareTaskButton row={rows.task} />
        </div>
      )}
    </section>
  );
}

/** The page's one card: the next step, then when, who, how much and where. It stays in view beside the page, and leads it on a phone. */
export function TaskPanel(props: TaskPanelProps) {
  const { rows, featured, moneyFirst, withAddress, onBid } = props;
  const task = rows.task.view;
  const mine = task.creatorId === useSession().userId;
  const ahead = featured?.status === 'live' && !featured.startedAt && !featured.markedDoneAt;
  const lacksStreet = mine && ahead && !moneyFirst && !isRemote(task) && !rows.address?.view.streetAddress;
  const leadsUncovered = useHeldUnderDialog(lacksStreet);
  // Once it has led, it keeps its place, and with it its dialog and the focus.
  const [addressFirst, setAddressFirst] = useState(false);
  if (leadsUncovered && !addressFirst) setAddressFirst(true);
  const address = withAddress && <AddressCard rows={rows} leads={lacksStreet} />;
  return (
    <Card
      flush
      className="*:-mt-px *:border-t *:px-4 *:py-3 *:first:pt-4 sm:*:px-5 lg:sticky lg:top-20 lg:col-start-2 lg:row-start-1 lg:max-h-[calc(100dvh-5.75rem)] lg:overflow-y-auto lg:[scrollbar-width:thin] print:static print:max-h-none"
    >
      <NextStep rows={rows} onBid={onBid} />
      {addressFirst && address}
      {featured && <Appointment agreement={featured} canWait={moneyFirst || lacksStreet} />}
      <Summary {...props} />
      {!addressFirst && address}
    </Card>
  );
}
