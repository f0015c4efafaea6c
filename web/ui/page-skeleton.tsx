import { Skeleton, SkeletonList } from './skeleton';

export function PageSkeleton() {
  return (
    <div className="gutter mx-auto w-full max-w-6xl py-6 sm:py-10">
      <Skeleton className="mb-7 h-8 w-48" />
      <SkeletonList />
    </div>
  );
}
