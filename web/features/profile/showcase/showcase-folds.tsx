import { Pencil } from 'lucide-react';
import { REMINDER_LEAD } from '../../../../shared/domain/licenses/reminder';
import { publishedPath } from '../../../../shared/domain/public-pages/handle';
import { ABOUT } from '../../../mutations/about';
import { useResend } from '../../../mutations/use-work';
import { useMe, useNow } from '../../../session/session';
import { Badge } from '../../../ui/badge';
import { useAddress } from '../../../ui/browser/use-address';
import { Fold } from '../../../ui/fold';
import { DialogButton } from '../../../ui/overlays/dialog-button';
import { listOf } from '../../../words/lists';
import { t } from '../../../words/t';
import { AboutDialog } from './about-dialog';
import { LicenseDialog } from './license-dialog';
import { OwnLicenses } from './own-licenses';
import { OwnPage } from './own-page';

/** The dialog that mends refused work from these folds. */
function Resend() {
  const resend = useResend();
  const { licenses } = useMe();
  const [, setParams] = useAddress();
  if (!resend) return null;
  const dialog = { resend, open: true, onClose: () => setParams({ tab: 'doer' }) };
  if (resend.about === ABOUT.about.id && resend.name === 'profile.edit') return <AboutDialog {...dialog} />;
  if (resend.name !== 'license.add' && resend.name !== 'license.edit') return null;
  return <LicenseDialog {...dialog} license={licenses.find(({ id }) => id === resend.input.licenseId)} />;
}

/** What a doer shows of themselves besides their services. */
export function ShowcaseFolds() {
  const { bio, businessName, showsBusinessName, licenses, published, handle } = useMe();
  const now = useNow();
  const business = showsBusinessName ? businessName : '';
  const needsThem = licenses.some(
    ({ check, lapsesAt }) => check === 'declined' || lapsesAt < now + REMINDER_LEAD,
  );
  return (
    <>
      <Fold title={t('About you')} value={business || bio || t('Not set')}>
        <div className="flex flex-col gap-3">
          {business && <bdi className="font-semibold">{business}</bdi>}
          <p dir="auto" className={bio ? 'whitespace-pre-line' : 'text-sm text-muted'}>
            {bio || t('Add a business name and a few lines about your work.')}
          </p>
          <DialogButton label={t('Edit Name and Bio')} icon={Pencil} className="sm:self-start">
            {(control) => <AboutDialog {...control} />}
          </DialogButton>
        </div>
      </Fold>
      <Fold
        title={t('Licenses and insurance')}
        value={listOf(licenses.map(({ title }) => title)) || t('Not set')}
        status={needsThem && <Badge tone="warning">{t('licenses::To update')}</Badge>}
      >
        <OwnLicenses />
      </Fold>
      <Fold title={t('Public page')} value={published ? publishedPath(handle) : t('Not published')}>
        <OwnPage />
      </Fold>
      <Resend />
    </>
  );
}
