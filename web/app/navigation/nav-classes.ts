export const currentClasses = 'aria-[current]:bg-brand-soft aria-[current]:text-brand';

export const barLinkClasses = `flex min-h-11 items-center gap-1.5 rounded-control px-2 text-sm font-semibold whitespace-nowrap text-muted transition-colors hover:text-ink lg:px-3 ${currentClasses}`;
