import { useAccount } from '../../session/account';
import { SiteFooter } from '../../domain/help/site-footer';
import { useDocumentTitle } from '../../ui/document-title';
import { SkeletonList } from '../../ui/skeleton';
import { t } from '../../words/t';
import { Explore } from './explore';
import { Features } from './features';
import { Hero } from './hero';
import { PartnerBanner } from './partner-banner';
import { Promises } from './promises';

export function LandingPage() {
  useDocumentTitle(t('Get things done fast and free'));
  if (useAccount().checking) {
    return (
      <div className="gutter mx-auto max-w-6xl py-10">
        <SkeletonList count={3} of="cards" label={t('Loading...')} />
      </div>
    );
  }
  return (
    <>
      <Hero />
      <div className="gutter mx-auto grid max-w-6xl grid-cols-1 gap-14 py-12 sm:gap-20 sm:py-20">
        <Features />
        <Explore />
        <Promises />
        <PartnerBanner />
      </div>
      <SiteFooter />
    </>
  );
}
