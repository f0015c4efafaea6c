import { clsx } from 'clsx';
import type { HTMLAttributes } from 'react';
import { Link, type LinkProps } from './link';

interface CardProps extends HTMLAttributes<HTMLElement> {
  as?: 'div' | 'article' | 'section' | 'aside' | 'li';
  /** No padding, for rows or pictures that reach the edges. */
  flush?: boolean;
}

export function Card({ as: Tag = 'div', flush, className, ...rest }: CardProps) {
  return (
    <Tag
      className={clsx(
        'relative min-w-0 rounded-card border bg-surface shadow-card transition-colors has-[[data-card-link]:hover]:border-line-strong',
        flush ? 'overflow-clip' : 'p-4 sm:p-5',
        className,
      )}
      {...rest}
    />
  );
}

/** Makes its whole card a link without nesting controls. Other links in the card need `relative` to stay on top. */
export function CardLink({ className, ...rest }: LinkProps) {
  return (
    <Link
      data-card-link
      className={clsx(
        'outline-none after:absolute after:inset-0 after:rounded-card focus-visible:after:outline-2 focus-visible:after:-outline-offset-1 focus-visible:after:outline-brand',
        className,
      )}
      {...rest}
    />
  );
}
