import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import type { To } from 'react-router-dom';
import { useDocumentTitle } from './browser/document-title';
import { Link } from './link';

const widths = { narrow: 'max-w-lg', medium: 'max-w-3xl', wide: 'max-w-6xl' };

interface PageProps {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  back?: { to: To; label: string };
  /** Rare actions, opposite the way back. */
  menu?: ReactNode;
  width?: keyof typeof widths;
  children?: ReactNode;
}

export function Page({ title, subtitle, actions, back, menu, width = 'wide', children }: PageProps) {
  useDocumentTitle(title);
  return (
    <div
      className={clsx(
        'gutter mx-auto w-full pb-10 sm:pb-16',
        back ? 'pt-2 sm:pt-5' : 'pt-6 sm:pt-10',
        widths[width],
      )}
    >
      {back && (
        <div className="flex items-center justify-between gap-4 print:hidden">
          <Link
            to={back.to}
            className="-ms-2 inline-flex min-h-11 items-center gap-1.5 rounded-control px-2 text-sm font-semibold text-muted hover:text-ink"
          >
            <ArrowLeft aria-hidden className="size-4.5" />
            {back.label}
          </Link>
          {menu}
        </div>
      )}
      <div className="mb-5 flex flex-wrap items-center justify-between gap-x-6 gap-y-3 sm:mb-7">
        <div className="min-w-0">
          <h1
            dir="auto"
            tabIndex={-1}
            className="text-2xl max-sm:text-[length:min(var(--text-2xl),12vw)] font-bold text-pretty outline-none sm:text-3xl"
          >
            {title}
          </h1>
          {subtitle && <div className="mt-1 text-pretty text-muted">{subtitle}</div>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      <div className="flex flex-col gap-5 sm:gap-6">{children}</div>
    </div>
  );
}
