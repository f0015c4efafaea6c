/** The visible box of a text control, which shows the state of the `data-control` element inside it. */
export const boxClasses =
  'relative min-h-12 rounded-control border border-line-strong bg-surface text-ink transition-colors has-[[data-control]:disabled]:bg-sunken has-[[data-control]:disabled]:text-muted has-[[data-control]:focus]:outline-2 has-[[data-control]:focus]:-outline-offset-1 has-[[data-control]:focus]:outline-brand has-aria-invalid:border-danger has-aria-invalid:outline-danger!';

// Below 16 px, iOS zooms the page when a field takes focus.
export const inputClasses = 'w-full min-w-0 rounded-control bg-transparent py-2.75 text-base outline-none';

/** A native input stretched, unseen, over its label, so taps and screen readers both find it where it is drawn. */
export const coverClasses =
  'absolute -inset-px size-[calc(100%+2px)] cursor-pointer appearance-none opacity-0 disabled:cursor-not-allowed';

export const choiceClasses =
  'relative border border-line-strong/55 bg-surface transition-colors hover:border-line-strong has-checked:border-brand has-checked:bg-brand-soft has-focus-visible:focus-ring has-disabled:opacity-50';

export const popoverClasses =
  'z-50 rounded-2xl border bg-raised p-1.5 shadow-float outline-none [--anchor-gap:6px] [--anchor-padding:12px]';
