import { Flag } from 'lucide-react';
import { Suspense } from 'react';
import { useAccount } from '../../session/account';
import { Button, IconButton } from '../../ui/button';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { ReportDialog } from './lazy-dialogs';
import type { ReportTarget } from './report-dialog';
import { REPORT_TITLES } from './report-titles';

interface ReportButtonProps extends ReportTarget {
  /** The icon alone. */
  compact?: boolean;
  className?: string;
}

export function ReportButton({ compact, className, ...target }: ReportButtonProps) {
  const { shown, control, show } = useDialog();
  const { actingFor } = useAccount();
  if (actingFor) return null;
  const label = t(REPORT_TITLES[target.kind]);
  const button = { icon: Flag, className, onClick: () => show() };
  return (
    <>
      {compact ? (
        <IconButton {...button} label={label} />
      ) : (
        <Button {...button} variant="ghost" size="sm" aria-label={label}>
          {t('verb::Report')}
        </Button>
      )}
      <Suspense>{shown && <ReportDialog key={shown.key} {...control} {...target} />}</Suspense>
    </>
  );
}
