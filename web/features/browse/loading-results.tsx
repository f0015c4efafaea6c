import { SkeletonList } from '../../ui/skeleton';
import { BROWSE_KINDS, type BrowseKind } from './browse-kinds';

export function LoadingResults({ kind }: { kind: BrowseKind }) {
  const { noun, grid } = BROWSE_KINDS[kind];
  return <SkeletonList count={6} label={`Loading ${noun}s...`} className={grid ? 'md:grid-cols-2' : ''} />;
}
