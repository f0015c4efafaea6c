/** The results share one sheet, which reaches the edges of a phone. */
export const sheetClasses =
  'overflow-clip border-y bg-surface *:-mt-px max-sm:-mx-(--gutter) sm:rounded-card sm:border-x';

/** For a row that holds a `CardLink`. */
export const rowClasses =
  'relative flex min-w-0 flex-col border-t px-(--gutter) transition-colors has-[[data-card-link]:hover]:bg-ink/3 sm:px-5';

/** On a ghost button. A filled one in every row would outshout what the rows say. */
export const mainActionClasses = 'bg-brand-soft hover:border-brand';
