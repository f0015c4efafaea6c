import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Cents } from '../../../shared/values/money/money';
import { formatMoney } from '../../words/formats';
import { t } from '../../words/t';

interface PricedTitleProps {
  amount: Cents;
  /** What the amount is, for screen readers. */
  label?: string;
  priceClassName?: string;
  /** The heading. */
  children: ReactNode;
}

export function PricedTitle({ amount, label = t('Budget'), priceClassName, children }: PricedTitleProps) {
  return (
    <div className="flex items-baseline justify-between gap-4 text-lg font-bold">
      {children}
      <p className={clsx('shrink-0 tabular-nums', priceClassName)}>
        <span className="sr-only">{label}: </span>
        {formatMoney(amount)}
      </p>
    </div>
  );
}
