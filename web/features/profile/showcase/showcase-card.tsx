import { Pencil } from 'lucide-react';
import { REMINDER_LEAD } from '../../../../shared/domain/licenses/reminder';
import { publishedPath } from '../../../../shared/domain/public-pages/handle';
import { ABOUT } from '../../../mutations/about';
import { useResend } from '../../../mutations/use-work';
import { useMe, useNow } from '../../../session/session';
import { useAddress } from '../../../ui/browser/use-address';
import { Card } from '../../../ui/card';
import { Disclosure } from '../../../ui/disclosure';
import { DialogButton } from '../../../ui/overlays/dialog-button';
import { t } from '../../../words/t';
import { AboutDialog } from './about-dialog';
import { LicenseDialog } from './license-dialog';
import { OwnLicenses } from './own-licenses';
import { OwnPage } from './own-page';

/** The dialog that mends refused work from this card. */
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

/** What a doer shows of themselves besides their services, folded. */
export function ShowcaseCard() {
  const { bio, businessName, showsBusinessName, licenses, published, handle } = useMe();
  const now = useNow();
  const business = showsBusinessName ? businessName : '';
  const needsThem = licenses.some(
    ({ check, lapsesAt }) => check === 'declined' || lapsesAt < now + REMINDER_LEAD,
  );
  return (
    <Card flush as="section" aria-label={t('Your business')} className="divide-y px-4 py-1 *:py-1 sm:px-6">
      <Disclosure title={t('About you')} summary={business || bio || t('Not set')}>
        <div className="flex flex-col gap-3">
          {business && <bdi className="font-semibold">{business}</bdi>}
          <p dir="auto" className={bio ? 'whitespace-pre-line' : 'text-sm text-muted'}>
            {bio || t('Add a business name and a few lines about your work.')}
          </p>
          <DialogButton label={t('Edit Name and Bio')} icon={Pencil} className="sm:self-start">
            {(control) => <AboutDialog {...control} />}
          </DialogButton>
        </div>
      </Disclosure>
      <Disclosure
        title={t('Licenses and insurance')}
        summary={needsThem ? t('licenses::To update') : licenses.length || t('Not set')}
      >
        <OwnLicenses />
      </Disclosure>
      <Disclosure title={t('Public page')} summary={published ? publishedPath(handle) : t('Not published')}>
        <OwnPage />
      </Disclosure>
      <Resend />
    </Card>
  );
}
