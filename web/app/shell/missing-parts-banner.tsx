import { Banner } from '../../ui/banner';
import { missingParts } from '../../ui/browser/first-screen';
import { useStore } from '../../ui/browser/store';
import { Button } from '../../ui/button';
import { NOT_LOADED } from '../../ui/loading/error-page';
import { t } from '../../words/t';

/** A browser may refuse to try a failed download of script again until the page is loaded anew. */
export function MissingPartsBanner() {
  if (!useStore(missingParts)) return null;
  return (
    <Banner
      tone="warning"
      actions={
        <Button size="sm" onClick={() => location.reload()}>
          {t('Reload')}
        </Button>
      }
    >
      <strong className="font-semibold">{t('Part of the app did not load.')}</strong> {t(NOT_LOADED.text)}
    </Banner>
  );
}
