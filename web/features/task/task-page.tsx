import { Suspense, useEffect, useRef } from 'react';
import { useParams } from 'react-router-dom';
import { can } from '../../../shared/domain/tasks/lifecycle';
import type { Task } from '../../../shared/domain/tasks/task';
import { ID_PATTERN } from '../../../shared/values/input/fields';
import { PlaceBidDialog } from '../../domain/bids/lazy-dialogs';
import { useAwaitedQuery } from '../../queries/use-awaited-query';
import { useLookupOf } from '../../queries/use-lookup';
import { useAccount } from '../../session/account';
import { useSession } from '../../session/session';
import { useHeldUnderDialog } from '../../ui/browser/open-dialogs';
import { useAddress } from '../../ui/browser/use-address';
import { useDialog } from '../../ui/overlays/use-dialog';
import { MissingTask } from './missing-task';
import { readTaskPage } from './read-task-page';
import { ResendDialog } from './resend-dialog';
import { TaskScreen } from './task-screen';

function TaskById({ id }: { id: string }) {
  const current = useAwaitedQuery((replica) => readTaskPage(replica, id), [id]);
  const lookup = useLookupOf(current && current.task, { kind: 'task', id });
  const covered = useHeldUnderDialog(current);
  const rows = current ?? covered;
  // Held above the screen, which goes when the task leaves the device.
  const { shown, control, show } = useDialog<Task>();
  const [params, setParams] = useAddress();
  const { userId } = useSession();
  const { actingFor } = useAccount();
  const toBidOn = params.has('bid') && current?.task.view;
  const asked = useRef(false);
  useEffect(() => {
    if (!toBidOn || asked.current) return;
    asked.current = true;
    setParams({});
    if (!actingFor && can(toBidOn, 'bid', userId)) show(toBidOn);
  });
  return (
    <>
      {rows ? (
        <TaskScreen rows={rows} outdated={lookup === 'failed'} onBid={() => show(rows.task.view)} />
      ) : (
        <MissingTask id={id} lookup={lookup} />
      )}
      <Suspense>
        {shown && <PlaceBidDialog key={shown.key} {...control} task={shown.subject} />}
        <ResendDialog rows={rows} />
      </Suspense>
    </>
  );
}

export function TaskPage() {
  const { id = '' } = useParams();
  return ID_PATTERN.test(id) ? <TaskById key={id} id={id} /> : <MissingTask id={id} lookup="done" />;
}
