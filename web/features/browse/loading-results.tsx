import { SkeletonList } from '../../ui/loading/skeleton';
import { t } from '../../words/t';
import { BROWSE_KINDS, type BrowseKind } from './browse-kinds';

export function LoadingResults({ kind }: { kind: BrowseKind }) {
  const { loading, grid } = BROWSE_KINDS[kind];
  return <SkeletonList count={6} label={t(loading)} className={grid ? 'md:grid-cols-2' : ''} />;
}
