import { ScrollText } from 'lucide-react';
import type { AuditLine } from '../../../shared/domain/admin/answers';
import { Card } from '../../ui/card';
import { t } from '../../words/t';
import { ACTION_WORDS } from './action-words';
import { PagedList } from './paged-list';
import { REPORTED } from './report-words';
import { Moment } from './time-labels';

/** Each is followed by the name of the person concerned. */
const DEEDS = new Map<string, string>([
  ['add-doer', 'Added the Task Doer'],
  ['invite-again', 'Made a new invitation link for'],
  ['correct-invitation', 'Corrected the invitation of'],
  ['remove-invitation', 'Removed an invitation, now shown as'],
  ['reset-link', 'Made a password reset link for'],
  ['dispute-completed', 'Completed the job disputed by'],
  ['dispute-called-off', 'Called off the job disputed by'],
  ['dispute-resumed', 'Resumed the job disputed by'],
  ...Object.entries(ACTION_WORDS).map(([action, { did }]) => [action, did] as const),
  ...Object.entries(REPORTED).flatMap(([kind, { by }]) => [
    [`take-down-${kind}`, `Took down the ${by.toLowerCase()}`] as const,
    [`dismiss-${kind}`, `Dismissed reports on the ${by.toLowerCase()}`] as const,
  ]),
]);

export function AuditTab() {
  return (
    <PagedList<AuditLine>
      name="audit"
      empty={{
        icon: ScrollText,
        title: t('Nothing yet'),
        text: t('Every change that an admin makes is recorded here.'),
      }}
    >
      {(lines) => (
        <Card flush>
          <ol aria-label={t('Audit log')} className="divide-y">
            {lines.map(({ id, action, admin, person, note, createdAt }) => (
              <li key={id} className="flex justify-between gap-x-6 px-4 py-3 max-md:flex-col sm:px-5">
                <div>
                  {DEEDS.get(action) ?? action} <bdi className="font-semibold">{person?.fullName}</bdi>
                  {note && (
                    <p dir="auto" className="text-sm whitespace-pre-wrap">
                      “{note}”
                    </p>
                  )}
                </div>
                <p className="text-sm text-muted md:max-w-2/5 md:shrink-0 md:text-end">
                  <bdi>{admin?.fullName ?? t('On the server')}</bdi> · <Moment at={createdAt} />
                </p>
              </li>
            ))}
          </ol>
        </Card>
      )}
    </PagedList>
  );
}
