import type { ReactNode } from 'react';
import { Disclosure } from './disclosure';

/**
 * For a flex column: a rule above, unless it leads its page. The rule is its first item, since a change of padding
 * makes the browser lose the reader's place when a section arrives above.
 */
export const ruledClasses = 'min-w-0 not-first:before:border-t not-first:before:border-line';

interface TitledSectionProps {
  title: string;
  badges?: ReactNode;
  description?: ReactNode;
  /** At the far end of the heading. */
  aside?: ReactNode;
  /** One line that opens, for what is kept but seldom read. `summary` then stands in for the badges and the aside. */
  folded?: boolean;
  summary?: ReactNode;
  /** Unfolds it. */
  open?: boolean;
  children: ReactNode;
}

/** A part of a page, with no box. A card is for the one thing that leads a page, or for an item of a list. */
export function TitledSection({
  title,
  badges,
  description,
  aside,
  folded,
  summary,
  open,
  children,
}: TitledSectionProps) {
  if (folded)
    return (
      <section aria-label={title} className="-mb-3 min-w-0 not-first:border-t not-first:pt-1">
        <Disclosure {...{ title, summary, open }}>
          <div className="flex flex-col gap-4 py-2">{children}</div>
        </Disclosure>
      </section>
    );
  return (
    <section aria-label={title} className={`flex flex-col gap-4 ${ruledClasses}`}>
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        <div className="flex min-w-0 flex-wrap items-center gap-x-1.5 gap-y-0.5">
          <h2 className="me-1 text-lg font-bold">{title}</h2>
          {badges}
          {description && <p className="w-full text-sm text-muted">{description}</p>}
        </div>
        {aside}
      </div>
      {children}
    </section>
  );
}
