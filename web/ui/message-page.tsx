import type { ComponentProps } from 'react';
import { useDocumentTitle } from './document-title';
import { EmptyState } from './empty-state';

/** A whole page with one thing to say. */
export function MessagePage(props: ComponentProps<typeof EmptyState>) {
  useDocumentTitle(props.title);
  return <EmptyState level={1} className="mt-[10dvh]" {...props} />;
}
