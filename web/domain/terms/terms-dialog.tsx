import type { ReactNode } from 'react';
import { writtenTexts } from '../../../shared/domain/site/legal-text';
import { LEGAL_TITLES } from '../../../shared/words/legal';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { Dialog } from '../../ui/overlays/dialog';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { LegalBody } from './legal-body';
import { useTerms } from './use-terms';

interface TermsDialogProps extends DialogControl {
  /** Given the version on screen, once there is one. */
  footer?: (version: number) => ReactNode;
}

export function TermsDialog({ footer, ...control }: TermsDialogProps) {
  const { terms, error } = useTerms();
  return (
    <Dialog {...control} size="lg" title={t('Terms and privacy')} footer={terms && footer?.(terms.version)}>
      {terms ? (
        writtenTexts(terms).map((name) => (
          <section key={name} tabIndex={0} aria-label={t(LEGAL_TITLES[name])} className="rounded-lg">
            <h3 className="mb-2 text-lg font-bold">{t(LEGAL_TITLES[name])}</h3>
            <LegalBody texts={terms[name]} level={4} />
          </section>
        ))
      ) : error ? (
        <Notice tone="warning">{error}</Notice>
      ) : (
        <SkeletonList count={1} />
      )}
    </Dialog>
  );
}
