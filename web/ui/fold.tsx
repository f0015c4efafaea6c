import { ChevronDown, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../words/t';
import { Badge } from './badge';
import { Card } from './card';
import { Link } from './link';

const ROW = 'flex min-h-16 items-center gap-3 px-4 py-2 -outline-offset-2 hover:bg-ink/4 sm:px-6';

const CHEVRON = 'size-5 shrink-0 text-muted';

/** Folds and link rows, as one list. */
export const FoldList = ({ children }: { children: ReactNode }) => (
  <Card flush className="divide-y">
    {children}
  </Card>
);

/** Keeps the place of a fold that is being read from the device. */
export const PendingFold = () => <div className={ROW} />;

function RowText({ title, value }: { title: string; value?: ReactNode }) {
  return (
    <div className="min-w-0 flex-1">
      <h2 className="text-base font-semibold">{title}</h2>
      {value && <div className="line-clamp-2 text-sm text-muted">{value}</div>}
    </div>
  );
}

export interface FoldProps {
  /** An address that ends in `#id` opens it and scrolls to it. */
  id?: string;
  title: string;
  /** What it is set to, shown while it is folded. */
  value?: ReactNode;
  /** A badge, shown either way. */
  status?: ReactNode;
  description?: ReactNode;
  /** It opens whenever this becomes true. Only the reader closes it. */
  opens?: boolean;
  children?: ReactNode;
}

/**
 * One setting: a row that opens into its form. Folded over an error, or over anything marked `data-unfinished`, it
 * says so.
 */
export function Fold({ id, title, value, status, description, opens = false, children }: FoldProps) {
  const { hash, key } = useLocation();
  const isTarget = id !== undefined && hash === `#${id}`;
  const [open, setOpen] = useState(opens || isTarget);
  const row = useRef<HTMLElement>(null);

  const [seen, setSeen] = useState({ opens, key });
  if (seen.opens !== opens || seen.key !== key) {
    setSeen({ opens, key });
    if ((opens && !seen.opens) || (isTarget && seen.key !== key)) setOpen(true);
  }

  useEffect(() => {
    if (!isTarget) return;
    row.current?.focus({ preventScroll: true });
    row.current?.scrollIntoView();
  }, [isTarget, key]);

  return (
    <section aria-label={title}>
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary ref={row} className={`${ROW} list-none [&::-webkit-details-marker]:hidden`}>
          <RowText title={title} value={!open && value} />
          {!open && (
            <span className="hidden shrink-0 [details:has([role=alert],[data-unfinished])>summary>&]:flex">
              <Badge tone="warning">{t('Not finished')}</Badge>
            </span>
          )}
          {status}
          <ChevronDown
            aria-hidden
            className={`${CHEVRON} transition-transform ${open ? 'rotate-180' : ''}`}
          />
        </summary>
        <div className="flex min-w-0 flex-col gap-4 px-4 pb-5 sm:px-6">
          {description && <p className="text-sm text-muted">{description}</p>}
          {children}
        </div>
      </details>
    </section>
  );
}

/** A row among folds that leads to another page. */
export function LinkRow({ to, title, value }: { to: string; title: string; value?: string }) {
  return (
    <Link to={to} className={ROW}>
      <RowText title={title} value={value} />
      <ChevronRight aria-hidden className={CHEVRON} />
    </Link>
  );
}
