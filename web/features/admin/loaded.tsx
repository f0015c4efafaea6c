import type { ReactNode } from 'react';
import type { Fetched } from '../../queries/use-fetched';
import { Button } from '../../ui/button';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Notice } from '../../ui/notice';
import { t } from '../../words/t';

interface LoadedProps<Answer> {
  fetched: Fetched<Answer>;
  children: (data: Answer) => ReactNode;
}

export function Loaded<Answer>({ fetched: { data, error, reload }, children }: LoadedProps<Answer>) {
  if (!error) return data === undefined ? <SkeletonList /> : children(data);
  return (
    <Notice
      tone="danger"
      title={t('This could not be loaded')}
      actions={
        <Button variant="secondary" size="sm" onClick={reload}>
          {t('Try Again')}
        </Button>
      }
    >
      {error}
    </Notice>
  );
}
