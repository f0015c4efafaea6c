import { BadgeCheck } from 'lucide-react';
import type { Applicant } from '../../../shared/domain/admin/answers';
import { PROVIDER_NAMES } from '../../domain/people/profile-words';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { DescriptionList, Fact } from '../../ui/description-list';
import { shownName } from '../../words/names';
import { t } from '../../words/t';
import { FileList } from './file-list';
import { PagedList } from './paged-list';
import { Moment } from './time-labels';
import { useUserAction, type UserAction } from './user-action-dialog';

export function VerificationsTab() {
  const { ask, dialog } = useUserAction();
  return (
    <>
      <PagedList<Applicant>
        name="verifications"
        empty={{
          icon: BadgeCheck,
          title: t('Nobody is waiting to be verified'),
          text: t('People who send ID documents from their profile appear here, oldest first.'),
        }}
      >
        {(users) => users.map((user) => <ApplicantCard key={user.id} user={user} ask={ask} />)}
      </PagedList>
      {dialog}
    </>
  );
}

function ApplicantCard({ user, ask }: { user: Applicant; ask: (action: UserAction) => void }) {
  return (
    <Card as="article" aria-label={shownName(user.fullName)} className="flex max-w-3xl flex-col gap-4">
      <div>
        <h2 className="text-lg font-bold">
          <bdi>{shownName(user.fullName)}</bdi>{' '}
          {user.status === 'suspended' && <Badge tone="danger">{t('Suspended')}</Badge>}
        </h2>
        <p className="text-sm text-muted">{user.email}</p>
      </div>
      <DescriptionList>
        {user.verificationProvider && (
          <Fact label={t('Method')}>{t(PROVIDER_NAMES[user.verificationProvider])}</Fact>
        )}
        {user.verificationSubmittedAt && (
          <Fact label={t('Submitted')}>
            <Moment at={user.verificationSubmittedAt} />
          </Fact>
        )}
      </DescriptionList>
      <FileList
        altOf={(number) => t('Document {number} (opens in a new tab)', { number })}
        files={user.documents}
      />
      <div className="flex gap-2 max-sm:*:grow">
        <Button onClick={() => ask({ action: 'approve-verification', users: [user] })}>{t('Approve')}</Button>
        <Button variant="secondary" onClick={() => ask({ action: 'reject-verification', users: [user] })}>
          {t('Reject')}
        </Button>
      </div>
    </Card>
  );
}
