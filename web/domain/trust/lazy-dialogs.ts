import { lazyNamed } from '../../ui/lazy-named';

export const ReportDialog = lazyNamed(() => import('./report-dialog'), 'ReportDialog');
