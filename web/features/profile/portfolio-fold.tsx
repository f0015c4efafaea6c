import { useRef } from 'react';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { idsOf } from '../../../shared/kernel/fields';
import { PhotoGallery } from '../../domain/files/photo-gallery';
import { useAttaching } from '../../domain/files/use-attaching';
import { ABOUT } from '../../mutations/about';
import { useAct } from '../../mutations/use-send';
import { useMe } from '../../session/session';
import { Fold } from '../../ui/fold';
import { ConfirmDialog } from '../../ui/overlays/form-dialog';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';

export function PortfolioFold() {
  const { portfolio } = useMe();
  const act = useAct();
  const zone = useRef<HTMLDivElement>(null);
  const removal = useDialog<string>();
  const { shown } = removal;
  const attaching = useAttaching({
    ids: idsOf(portfolio),
    onChange: (_, portfolioIds) =>
      act({ name: 'profile.edit', input: { lists: { portfolioIds } } }, { about: ABOUT.portfolio.id }),
    max: FILE_LIMITS.perPortfolio,
    savesAtOnce: true,
  });

  function remove(id: string) {
    attaching.remove(id);
    removal.control.onClose();
  }

  return (
    <>
      <Fold
        id="portfolio"
        value={
          portfolio.length
            ? t('{count, plural, one {# photo} other {# photos}}', { count: portfolio.length })
            : t('Not set')
        }
        title={t('Portfolio')}
        description={t('Photos of your work, for your public profile. Changes are saved at once.')}
      >
        <div ref={zone}>
          <PhotoGallery
            attaching={{ ...attaching, remove: removal.show }}
            label={t('Portfolio')}
            emptyText={t('No photos yet.')}
            saved={portfolio}
            zone={zone}
          />
        </div>
      </Fold>
      {shown && (
        <ConfirmDialog
          {...removal.control}
          danger
          onSubmit={() => remove(shown.subject)}
          title={t('Remove this photo?')}
          description={t('It will be deleted from your portfolio.')}
          submitLabel={t('Remove')}
          cancelLabel={t('photo::Keep It')}
        />
      )}
    </>
  );
}
