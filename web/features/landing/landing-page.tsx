import { inLanguage } from '../../../shared/values/site/by-language';
import { PartnerBanner } from '../../domain/front-page/partner-banner';
import { SiteFooter } from '../../domain/help/site-footer';
import { useAccount } from '../../session/account';
import { useDocumentTitle } from '../../ui/browser/document-title';
import { SkeletonList } from '../../ui/loading/skeleton';
import { language, t } from '../../words/t';
import { Features } from './features';
import { Hero } from './hero';
import { NearYou } from './near-you';
import { Promises } from './promises';

export function LandingPage() {
  const { checking, config } = useAccount();
  useDocumentTitle(inLanguage(config?.headline ?? {}, language()) || t('Get things done fast and free'));
  if (checking) {
    return (
      <div className="gutter mx-auto max-w-6xl py-10">
        <SkeletonList count={3} of="cards" label={t('Loading...')} />
      </div>
    );
  }
  return (
    <>
      <Hero />
      <div className="gutter mx-auto grid max-w-6xl grid-cols-1 gap-12 py-10 sm:gap-20 sm:py-20">
        <Features />
        <NearYou />
        <Promises />
        <PartnerBanner partner={config?.partner} />
      </div>
      <SiteFooter />
    </>
  );
}
