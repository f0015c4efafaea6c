import { Check, MailCheck, Minus } from 'lucide-react';
import type { TroubledDelivery } from '../../../shared/domain/admin/answers';
import { CHANNEL_WORDS } from '../../../shared/words/alert-settings';
import { deliveryKindWords } from '../../../shared/words/delivery-kinds';
import { useConfig } from '../../session/account';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { shownName } from '../../words/names';
import { rich } from '../../words/rich';
import { reader, t } from '../../words/t';
import { PagedList } from './paged-list';
import { Moment } from './time-labels';

function Channels() {
  const alerts = useConfig()?.alerts;
  if (!alerts) return null;
  const channels = [
    [t(CHANNEL_WORDS.push), Boolean(alerts.vapidKey)],
    [t(CHANNEL_WORDS.email), alerts.email],
    [t(CHANNEL_WORDS.sms), alerts.sms],
  ] as const;
  return (
    <ul aria-label={t('Channels')} className="flex flex-wrap gap-2">
      {channels.map(([name, setUp]) => (
        <li key={name} className="flex">
          <Badge tone={setUp ? 'success' : 'neutral'} icon={setUp ? Check : Minus}>
            {setUp
              ? t('{channel} is set up', { channel: name })
              : t('{channel} is not set up', { channel: name })}
          </Badge>
        </li>
      ))}
    </ul>
  );
}

function Line({ person, channel, what, status, attempts, reason, updatedAt }: TroubledDelivery) {
  return (
    <li className="flex justify-between gap-x-6 gap-y-1 px-4 py-3 max-md:flex-col sm:px-5">
      <div className="grid grid-cols-1 gap-1">
        <p>
          <Badge tone={status === 'failed' ? 'danger' : 'warning'} className="me-2">
            {status === 'failed' ? t('Failed') : t('Retrying')}
          </Badge>
          {rich('{channel} to {name}', {
            channel: t(CHANNEL_WORDS[channel]),
            name: <bdi className="font-semibold">{person && shownName(person.fullName)}</bdi>,
          })}
        </p>
        <p className="text-sm">{reason}</p>
      </div>
      <p className="text-sm text-muted md:max-w-2/5 md:shrink-0 md:text-end">
        {deliveryKindWords(what, reader())} ·{' '}
        {t('{attempts, plural, one {# attempt} other {# attempts}}', { attempts })} ·{' '}
        <Moment at={updatedAt} />
      </p>
    </li>
  );
}

export function DeliveriesTab() {
  return (
    <>
      <div className="grid gap-3">
        <Channels />
        <p className="text-sm text-muted">
          {t('What could not be sent in the last 30 days. The tab counts the failures of the last 24 hours.')}
        </p>
      </div>
      <PagedList<TroubledDelivery>
        name="deliveries"
        empty={{
          icon: MailCheck,
          title: t('Nothing has failed'),
          text: t('Nothing is being retried either.'),
        }}
      >
        {(deliveries) => (
          <Card flush>
            <ol aria-label={t('Failed deliveries')} className="divide-y">
              {deliveries.map((delivery) => (
                <Line key={delivery.id} {...delivery} />
              ))}
            </ol>
          </Card>
        )}
      </PagedList>
    </>
  );
}
