import { Globe, Share2 } from 'lucide-react';
import type { Share } from '../../../shared/domain/public-pages/answers';
import { asVisitor } from '../../../shared/domain/public-pages/paths';
import { mayShare } from '../../../shared/domain/public-pages/shared-task';
import type { Task } from '../../../shared/domain/tasks/task';
import { FormError } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import type { Method } from '../../http/http';
import { request } from '../../queries/rest';
import { fetchAgain, useFetched } from '../../queries/use-fetched';
import { Button } from '../../ui/button';
import { CopyableLink } from '../../ui/copyable-link';
import { Notice } from '../../ui/notice';
import { Dialog } from '../../ui/overlays/dialog';
import { DialogButton } from '../../ui/overlays/dialog-button';
import { toastSuccess } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { TextLink } from '../../ui/text-link';
import { t } from '../../words/t';
import { PageContents } from './page-contents';

const pathOf = (task: Task) => `/api/tasks/${task.id}/share`;

export function ShareTaskDialog({
  task,
  unsent,
  ...control
}: DialogControl & { task: Task; unsent?: boolean }) {
  const { data, error } = useFetched<Share>(pathOf(task));
  const url = data?.url;
  const form = useForm({});
  const change = (method: Method, body?: object) =>
    form.submit(() => request(method, pathOf(task), body).finally(fetchAgain));

  async function stop() {
    if (!(await change('DELETE'))) return;
    toastSuccess(t('The public page is gone'));
    control.onClose();
  }

  const footer = url ? (
    <>
      <Button variant="danger-ghost" busy={form.busy} onClick={() => void stop()}>
        {t('Stop Sharing')}
      </Button>
      {'share' in navigator && (
        // Closing the sheet rejects.
        <Button icon={Share2} onClick={() => void navigator.share({ url }).catch(() => undefined)}>
          {t('Send the Link')}
        </Button>
      )}
    </>
  ) : (
    <Button icon={Globe} busy={form.busy} onClick={() => void change('POST', {})}>
      {t('Make a Public Link')}
    </Button>
  );

  return (
    <Dialog
      {...control}
      title={t('Share this task')}
      description={t(
        'Anyone can read its page, with no account. While it is open, search engines and our front page can list it.',
      )}
      footer={footer}
    >
      <div className="flex flex-col gap-4">
        {url && (
          <div>
            <CopyableLink label={t('Public link')} url={url} hint={t('It works until you stop sharing.')} />
            <TextLink standalone external to={asVisitor(url)}>
              {t('See what visitors see')}
            </TextLink>
          </div>
        )}
        <PageContents
          shown={t(
            'The title, category, description, photos, budget, deadline, checklist, requirements and payment terms, the town, and your first name.',
          )}
          hidden={t(
            'The street, access notes, bids, questions and contact details. Phone numbers, emails and addresses that we recognize in your text are left out.',
          )}
        />
        {error && !form.error && (
          <Notice tone="warning">
            {unsent ? t('It can be shared once it has reached the server.') : error}
          </Notice>
        )}
        <FormError form={form} />
      </div>
    </Dialog>
  );
}

/** A task that can no longer be shared may still have a page, which its creator can end. */
export function StillSharedButton({ task }: { task: Task }) {
  const isShared = Boolean(useFetched<Share>(pathOf(task)).data?.url) && !mayShare(task);
  return (
    <DialogButton label={t('Public Link')} icon={Globe} variant="ghost" allowed={isShared}>
      {(control) => <ShareTaskDialog task={task} {...control} />}
    </DialogButton>
  );
}
