import type { ReactNode } from 'react';
import type { Fetched } from '../../queries/rest';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { SkeletonList } from '../../ui/skeleton';

interface LoadedProps<Answer> {
  fetched: Fetched<Answer>;
  children: (data: Answer) => ReactNode;
}

export function Loaded<Answer>({ fetched: { data, error, reload }, children }: LoadedProps<Answer>) {
  if (data !== undefined) return children(data);
  if (!error) return <SkeletonList />;
  return (
    <Notice
      tone="danger"
      title="This could not be loaded"
      actions={
        <Button variant="secondary" size="sm" onClick={reload}>
          Try again
        </Button>
      }
    >
      {error}
    </Notice>
  );
}
