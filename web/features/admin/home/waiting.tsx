import type { Queues } from '../../../../shared/domain/admin/answers';
import { fieldNames } from '../../../../shared/kernel/fields';
import { msg, type Message } from '../../../../shared/values/words/message';
import { useFetched } from '../../../queries/use-fetched';
import { Notice } from '../../../ui/notice';
import { TextLink } from '../../../ui/text-link';
import { t } from '../../../words/t';

const QUEUES: Record<keyof Queues, [tab: string, words: Message]> = {
  verifications: [
    'verifications',
    msg('{count, plural, one {# verification waiting} other {# verifications waiting}}'),
  ],
  licenses: ['licenses', msg('{count, plural, one {# license to check} other {# licenses to check}}')],
  reports: ['reports', msg('{count, plural, one {# open report} other {# open reports}}')],
  disputes: ['disputes', msg('{count, plural, one {# open dispute} other {# open disputes}}')],
  cardPayments: ['cards', msg('{count, plural, one {# card payment} other {# card payments}}')],
  capped: [
    'users&show=capped',
    msg('{count, plural, one {# new account at a limit} other {# new accounts at a limit}}'),
  ],
  deliveries: ['deliveries', msg('{count, plural, one {# failed delivery} other {# failed deliveries}}')],
};

/** One count of all that waits for an admin, and the way to each part. With `quiet`, nothing while nothing waits. */
export function Waiting({ quiet }: { quiet: boolean }) {
  const queues = useFetched<Queues>('/api/admin/queues').data;
  if (!queues) return null;
  const names = fieldNames(QUEUES).filter((name) => queues[name]);
  const count = names.reduce((sum, name) => sum + queues[name], 0);
  if (!count) return quiet ? null : <Notice tone="success" title={t('Nothing waits for you')} />;
  return (
    <Notice
      tone="warning"
      title={t('{count, plural, one {# thing waits} other {# things wait}} for you', { count })}
    >
      <div className="-mb-2 flex flex-wrap gap-x-5">
        {names.map((name) => (
          <TextLink key={name} standalone to={`?tab=${QUEUES[name][0]}`}>
            {t(QUEUES[name][1], { count: queues[name] })}
          </TextLink>
        ))}
      </div>
    </Notice>
  );
}
