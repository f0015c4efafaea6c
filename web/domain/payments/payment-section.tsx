import { clsx } from 'clsx';
import { useState, type ReactNode } from 'react';
import { ruledClasses, TitledSection } from '../../ui/titled-section';
import { t } from '../../words/t';

interface PaymentSectionProps {
  title: string;
  underBalance: boolean | undefined;
  /** Nothing is due, asked for or paid yet. */
  isAhead: boolean;
  children: ReactNode;
}

/** A line that opens while paying is still ahead. It opens by itself when the time comes, and stays open. */
export function PaymentSection({ title, underBalance, isAhead, children }: PaymentSectionProps) {
  // A change of frame would take an open dialog along.
  const [folded] = useState(isAhead && !underBalance);
  const [open, setOpen] = useState(!isAhead);
  if (!isAhead && !open) setOpen(true);
  return folded ? (
    <TitledSection folded {...{ title, open }} summary={isAhead && t('Nothing paid yet')}>
      {children}
    </TitledSection>
  ) : (
    <section aria-label={title} className={clsx('flex flex-col gap-3', !underBalance && ruledClasses)}>
      <h2 className={underBalance ? 'sr-only' : 'text-lg font-bold'}>{title}</h2>
      {children}
    </section>
  );
}
