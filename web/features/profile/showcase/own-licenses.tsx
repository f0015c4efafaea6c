import { Plus } from 'lucide-react';
import { filePath } from '../../../../shared/domain/files/file';
import { LICENSES_PER_PROFILE, shownLicense, type License } from '../../../../shared/domain/people/license';
import { LicenseRow } from '../../../domain/licenses/license-list';
import { ConfirmWorkButton } from '../../../mutations/confirm-work';
import { useMe } from '../../../session/session';
import { Notice } from '../../../ui/notice';
import { DialogButton } from '../../../ui/overlays/dialog-button';
import { TextLink } from '../../../ui/text-link';
import { t } from '../../../words/t';
import { LicenseDialog } from './license-dialog';

function OwnLicense({ license }: { license: License }) {
  const document = useMe().licenseDocuments.find(({ id }) => id === license.documentId);
  return (
    <LicenseRow license={{ ...shownLicense(license), number: license.number }}>
      {license.check === 'declined' && (
        <Notice tone="warning" title={t('An admin could not confirm it. Edit it to ask again.')}>
          <p dir="auto" className="whitespace-pre-line">
            {license.reason}
          </p>
        </Notice>
      )}
      {document?.status === 'failed' && (
        <Notice tone="warning">{t('Its document did not upload. Edit it to add another.')}</Notice>
      )}
      <div className="-ms-3 flex flex-wrap items-center">
        <DialogButton label={t('Edit')} variant="ghost">
          {(control) => <LicenseDialog license={license} {...control} />}
        </DialogButton>
        <ConfirmWorkButton
          allowed
          danger
          label={t('Remove')}
          look={{ size: 'sm' }}
          title={t('Remove {name}?', { name: license.title })}
          description={t('Its document and any check go with it.')}
          about={license.title}
          work={{ name: 'license.remove', input: { licenseId: license.id } }}
        />
        {document?.status === 'ready' && (
          <span className="ms-3 text-sm">
            <TextLink standalone external to={filePath(document.id)}>
              {t('Document')}
            </TextLink>
          </span>
        )}
      </div>
    </LicenseRow>
  );
}

export function OwnLicenses() {
  const { licenses } = useMe();
  return (
    <div className="flex flex-col gap-3">
      {licenses.length ? (
        <ul className="divide-y">
          {licenses.map((license) => (
            <OwnLicense key={license.id} license={license} />
          ))}
        </ul>
      ) : (
        <p className="text-sm text-muted">{t('Creators see them on your profile and beside your bids.')}</p>
      )}
      <DialogButton
        label={t('Add License or Insurance')}
        icon={Plus}
        className="sm:self-start"
        allowed={licenses.length < LICENSES_PER_PROFILE}
      >
        {(control) => <LicenseDialog license={undefined} {...control} />}
      </DialogButton>
    </div>
  );
}
