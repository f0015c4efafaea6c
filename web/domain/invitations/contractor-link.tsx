import { Link2, Share2 } from 'lucide-react';
import type { TaskLink } from '../../../shared/domain/task-links/answers';
import type { Task } from '../../../shared/domain/tasks/task';
import { FormError } from '../../forms/form-frame';
import { useForm } from '../../forms/use-form';
import type { Method } from '../../http/http';
import { request } from '../../queries/rest';
import { fetchAgain, useFetched } from '../../queries/use-fetched';
import { Button } from '../../ui/button';
import { CopyableLink } from '../../ui/copyable-link';
import { toastSuccess } from '../../ui/overlays/toast';
import { t } from '../../words/t';

/** For a task that the server has. */
export function ContractorLink({ task: { id, title } }: { task: Task }) {
  const path = `/api/tasks/${id}/invite-link`;
  const url = useFetched<TaskLink>(path).data?.url;
  const form = useForm({});
  const change = (method: Method, body?: object) =>
    form.submit(() => request(method, path, body).finally(fetchAgain));

  async function revoke() {
    if (await change('DELETE')) toastSuccess(t('Link revoked'));
  }

  return (
    <div className="flex w-full flex-col gap-3">
      {url && (
        <CopyableLink
          label={t('Link for your contractor')}
          url={url}
          hint={t('It works for the first person who joins by it.')}
        />
      )}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {url && 'share' in navigator && (
          // Closing the sheet rejects.
          <Button icon={Share2} onClick={() => void navigator.share({ title, url }).catch(() => undefined)}>
            {t('Send the Link')}
          </Button>
        )}
        <Button
          variant={url ? 'secondary' : 'primary'}
          icon={url ? undefined : Link2}
          busy={form.busy}
          onClick={() => void (url ? revoke() : change('POST', {}))}
        >
          {url ? t('Revoke the Link') : t('Get the Link')}
        </Button>
      </div>
      <FormError form={form} />
    </div>
  );
}
