import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';

interface DisclosureProps {
  title: string;
  /** Beside the title: a glimpse of what is inside. */
  summary?: ReactNode;
  /** Opens or closes it whenever this changes, say to reveal an error. In between, the reader decides. */
  open?: boolean;
  onToggle?: (open: boolean) => void;
  className?: string;
  children: ReactNode;
}

export function Disclosure({ title, summary, open, onToggle, className, children }: DisclosureProps) {
  return (
    <details open={open} onToggle={(event) => onToggle?.(event.currentTarget.open)} className={className}>
      <summary className="flex min-h-11 list-none items-center gap-3 rounded-lg py-2 hover:text-brand [&::-webkit-details-marker]:hidden">
        <span className="font-semibold">{title}</span>
        <span className="min-w-0 flex-1 truncate text-end text-sm text-muted">{summary}</span>
        <ChevronDown
          aria-hidden
          className="size-5 text-muted transition-transform [[open]>summary>&]:rotate-180"
        />
      </summary>
      <div className="pt-1 pb-2">{children}</div>
    </details>
  );
}
