import { FileText } from 'lucide-react';
import { useLocation } from 'react-router-dom';
import { LEGAL_TITLES } from '../../../shared/words/legal';
import { SiteFooter } from '../../domain/help/site-footer';
import { LegalBody } from '../../domain/terms/legal-body';
import { useLegalTexts, useTerms } from '../../domain/terms/use-terms';
import { ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { t } from '../../words/t';

export function LegalPage() {
  const name = useLocation().pathname.startsWith('/terms') ? 'terms' : 'privacy';
  const isWritten = useLegalTexts().includes(name);
  const { terms, error } = useTerms();
  return (
    <>
      <Page
        width="medium"
        title={t(LEGAL_TITLES[name])}
        subtitle={isWritten && terms && t('Version {version}', { version: terms.version })}
      >
        {!isWritten ? (
          <EmptyState
            icon={FileText}
            title={t('This has not been published')}
            action={<ButtonLink to="/help">{t('Help Center')}</ButtonLink>}
          />
        ) : terms ? (
          <Card className="sm:p-8">
            <LegalBody texts={terms[name]} />
          </Card>
        ) : error ? (
          <Notice tone="warning">{error}</Notice>
        ) : (
          <SkeletonList count={1} />
        )}
      </Page>
      <SiteFooter />
    </>
  );
}
