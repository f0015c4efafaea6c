import { lazyNamed } from '../../ui/loading/lazy-named';

export const ReportDialog = lazyNamed(() => import('./report-dialog'), 'ReportDialog');
