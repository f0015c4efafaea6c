import { CalendarPlus } from 'lucide-react';
import { useState } from 'react';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { momentLabel } from '../../domain/time/date-labels';
import { FormError } from '../../forms/form-frame';
import { Outcome } from '../../forms/request-dialog';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { useFetched } from '../../queries/use-fetched';
import { useNow } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { CopyableLink } from '../../ui/copyable-link';
import { Skeleton } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { Dialog } from '../../ui/overlays/dialog';
import { toastSuccess } from '../../ui/overlays/toast';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';

const PATH = '/api/calendar-subscription';

interface Subscription {
  active: boolean;
  createdAt: string | null;
  readAt: string | null;
}

interface Made {
  url: string;
  webcalURL: string;
}

function NewAddress({ url, webcalURL }: Made) {
  return (
    <Outcome>
      <CopyableLink
        label={t('Calendar address')}
        url={url}
        hint={t('It is shown only now. Anyone who has it can read your appointments and their streets.')}
      />
      <ButtonLink icon={CalendarPlus} to={webcalURL}>
        {t('Open in Calendar App')}
      </ButtonLink>
      <p className="text-sm text-muted">
        {t('For Google Calendar or Outlook, copy the address. On their website, add a calendar from a URL.')}
      </p>
    </Outcome>
  );
}

function Standing({ createdAt, readAt }: Subscription) {
  const now = useNow();
  const moment = (at: string) => momentLabel(Date.parse(at), now);
  return (
    createdAt && (
      <Notice tone="neutral" title={t('You made an address on {date}.', { date: moment(createdAt) })}>
        {readAt
          ? t('A calendar last read it on {date}.', { date: moment(readAt) })
          : t('No calendar has read it yet.')}{' '}
        {t('If you replace or revoke it, the calendars that use it stop updating.')}
      </Notice>
    )
  );
}

export function CalendarDialog(control: DialogControl) {
  const { data: subscription, error, reload } = useFetched<Subscription>(PATH);
  const form = useForm({});
  const [made, setMade] = useState<Made>();

  async function make() {
    const answer = await request<Made>('POST', PATH);
    if (!isRefused(answer)) setMade(answer);
    return answer;
  }

  async function revoke() {
    if (!(await form.submit(() => request('DELETE', PATH)))) return;
    control.onClose();
    toastSuccess(t('Calendar address revoked'));
  }

  const actions = subscription && !made && (
    <>
      {subscription.active && (
        <Button variant="danger-ghost" disabled={form.busy} onClick={() => void revoke()}>
          {t('Revoke Address')}
        </Button>
      )}
      <Button busy={form.busy} onClick={() => void form.submit(make)}>
        {subscription.active ? t('Replace Address') : t('Make Address')}
      </Button>
    </>
  );

  return (
    <Dialog
      {...control}
      size="sm"
      title={t('Calendar subscription')}
      description={
        !made &&
        t(
          'A secret address keeps your calendar up to date as appointments are agreed, moved and canceled. It has the streets, and never access notes or contacts. It stops working when you change your password or sign out all other devices.',
        )
      }
      footer={actions}
    >
      {made ? (
        <NewAddress {...made} />
      ) : subscription ? (
        <Standing {...subscription} />
      ) : error ? (
        <Notice
          tone="warning"
          actions={
            <Button variant="secondary" size="sm" onClick={reload}>
              {t('Try Again')}
            </Button>
          }
        >
          {error}
        </Notice>
      ) : (
        <Skeleton className="h-11" />
      )}
      <FormError form={form} />
    </Dialog>
  );
}
