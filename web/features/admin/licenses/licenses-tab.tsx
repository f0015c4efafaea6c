import { ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import type { AdminLicense } from '../../../../shared/domain/admin/answers';
import { licenseDetails } from '../../../../shared/words/licenses';
import { profilePath } from '../../../domain/people/profile-path';
import { RequestDialog } from '../../../forms/request-dialog';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { ChoiceChips } from '../../../ui/fields/radios';
import { TextArea } from '../../../ui/fields/text-field';
import { toastSuccess } from '../../../ui/overlays/toast';
import { useDialog, type DialogControl } from '../../../ui/overlays/use-dialog';
import { TextLink } from '../../../ui/text-link';
import { placeName, shownName } from '../../../words/names';
import { reader, t } from '../../../words/t';
import { adminChange } from '../admin-change';
import { FileList } from '../file-list';
import { PagedList } from '../paged-list';

interface Decision {
  license: AdminLicense;
  action: 'check' | 'decline';
}

function DecisionDialog({ license, action, ...control }: Decision & DialogControl) {
  const passes = action === 'check';
  const { id, owner, title, revision } = license;
  return (
    <RequestDialog
      {...control}
      size="sm"
      danger={!passes}
      title={passes ? t('Mark {title} as checked?', { title }) : t('Decline {title}?', { title })}
      description={
        passes
          ? t(
              'You confirm that it is real, current and theirs. It shows as checked until it expires or is edited.',
            )
          : t('It stays on their profile as self-declared.')
      }
      submitLabel={passes ? t('Mark as Checked') : t('Decline')}
      start={{ reason: '' }}
      send={({ reason }) =>
        adminChange(`users/${owner.id}/licenses/${id}/${action}`, { reason, seen: revision })
      }
      onDone={() => toastSuccess(passes ? t('Marked as checked') : t('license::Declined'))}
    >
      {({ field }) =>
        !passes && (
          <TextArea rows={3} label={t('Reason')} hint={t('They will see this.')} {...field('reason')} />
        )
      }
    </RequestDialog>
  );
}

function LicenseCard({ license, ask }: { license: AdminLicense; ask: (decision: Decision) => void }) {
  const { owner, title, check } = license;
  return (
    <Card as="article" aria-label={title} className="flex max-w-3xl flex-col gap-4">
      <div>
        <h2 className="text-lg font-bold">
          <bdi>{title}</bdi>
        </h2>
        <p>{licenseDetails(license, 'declared', reader())}</p>
        <p className="mt-1 text-sm text-muted">
          <TextLink to={profilePath(owner.id)}>{shownName(owner.fullName)}</TextLink>
          {['', ...[owner.businessName, placeName(owner.location)].filter(Boolean)].join(' · ')}
        </p>
      </div>
      <FileList
        altOf={(number) => t('Document {number} (opens in a new tab)', { number })}
        files={license.documents}
      />
      <div className="flex gap-2 max-sm:*:grow">
        {check !== 'checked' && (
          <Button onClick={() => ask({ license, action: 'check' })}>{t('Mark as Checked')}</Button>
        )}
        <Button variant="secondary" onClick={() => ask({ license, action: 'decline' })}>
          {t('Decline')}
        </Button>
      </div>
    </Card>
  );
}

export function LicensesTab() {
  const [show, setShow] = useState('waiting');
  const { shown, control, show: ask } = useDialog<Decision>();
  const lists = [
    { value: 'waiting', label: t('licenses::Waiting') },
    { value: 'checked', label: t('licenses::Checked') },
  ];
  return (
    <>
      <ChoiceChips label={t('Show')} hideLabel options={lists} value={show} onChange={setShow} />
      <PagedList<AdminLicense>
        name="licenses"
        query={{ show }}
        empty={{
          icon: ShieldCheck,
          title: show === 'waiting' ? t('No licenses are waiting') : t('No licenses are checked'),
          text: t('A license or a policy waits here once a doer gives its number or a document.'),
        }}
      >
        {(licenses) =>
          licenses.map((license) => (
            <LicenseCard key={`${license.owner.id}/${license.id}`} license={license} ask={ask} />
          ))
        }
      </PagedList>
      {shown && <DecisionDialog key={shown.key} {...shown.subject} {...control} />}
    </>
  );
}
