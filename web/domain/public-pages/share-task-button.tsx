import { Share2 } from 'lucide-react';
import { Suspense } from 'react';
import { mayShare } from '../../../shared/domain/public-pages/shared-task';
import { useAccount } from '../../session/account';
import { lazyNamed } from '../../ui/loading/lazy-named';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { t } from '../../words/t';
import type { TaskRows } from '../tasks/task-rows';

const ShareTaskDialog = lazyNamed(() => import('./share-task'), 'ShareTaskDialog');
const StillSharedButton = lazyNamed(() => import('./share-task'), 'StillSharedButton');

/** For the creator. Whether her name and photos are public is not an assistant's to decide. */
export function ShareTaskButton({ row: { view: task, waiting } }: { row: TaskRows['task'] }) {
  if (useAccount().actingFor || task.removed || task.invitedDoerId) return null;
  return (
    <>
      <DialogButton label={t('verb::Share')} icon={Share2} allowed={mayShare(task)}>
        {(control) => <ShareTaskDialog task={task} unsent={waiting !== undefined} {...control} />}
      </DialogButton>
      <Suspense>{!mayShare(task) && <StillSharedButton task={task} />}</Suspense>
    </>
  );
}
