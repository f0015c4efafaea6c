import { clsx } from 'clsx';
import { ArrowUpRight } from 'lucide-react';
import { t } from '../words/t';
import { Link, type LinkProps } from './link';

interface TextLinkProps extends LinkProps {
  external?: boolean;
  /** For a link outside a sentence, which needs a full-height target. */
  standalone?: boolean;
}

export function TextLink({ external, standalone, className, children, ...rest }: TextLinkProps) {
  return (
    <Link
      {...(external && { target: '_blank', rel: 'noopener noreferrer' })}
      className={clsx(
        'rounded-sm font-semibold text-brand underline decoration-brand/40 underline-offset-3 hover:decoration-brand',
        standalone && 'inline-flex min-h-11 items-center',
        className,
      )}
      {...rest}
    >
      {children}
      {external && (
        <>
          <ArrowUpRight aria-hidden className="ms-0.5 inline size-4" />
          <span className="sr-only"> {t('(opens in a new tab)')}</span>
        </>
      )}
    </Link>
  );
}
