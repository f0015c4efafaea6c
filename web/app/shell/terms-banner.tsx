import { TermsDialog } from '../../domain/terms/terms-dialog';
import { useTerms } from '../../domain/terms/use-terms';
import { useAct } from '../../mutations/use-send';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';

/** It asks until it is answered, and holds nothing up: a job on site and the outbox go on beneath it. */
export function TermsBanner({ again }: { again: boolean }) {
  const reading = useDialog();
  const act = useAct();
  const { terms } = useTerms();
  if (!terms) return null;
  return (
    <>
      <Banner
        tone="info"
        actions={
          <Button size="sm" onClick={() => reading.show()}>
            {t('verb::Review')}
          </Button>
        }
      >
        {again
          ? t('Our terms have changed. Please accept them again.')
          : t('Please read and accept our terms.')}
      </Banner>
      {reading.shown && (
        <TermsDialog
          {...reading.control}
          footer={(version) => (
            <>
              <Button variant="secondary" onClick={() => reading.control.onClose()}>
                {t('Later')}
              </Button>
              <Button onClick={() => void act({ name: 'terms.accept', input: { version } })}>
                {t('I Accept')}
              </Button>
            </>
          )}
        />
      )}
    </>
  );
}
