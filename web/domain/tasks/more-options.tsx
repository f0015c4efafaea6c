import { useState, type ReactNode } from 'react';
import { FoldedFields } from '../../ui/fields/folded-fields';
import { t } from '../../words/t';

/** In localStorage: whether the fold was last left open. */
const LEFT_OPEN = 'nearhand-more-options';

interface MoreOptionsProps {
  /** The names of the parts that hold something. */
  filled: (string | false)[];
  /** Something in it was chosen for this task, or is likely to be. */
  needed: boolean;
  children: ReactNode;
}

/** All that a small task can do without. It starts as it was last left, so a regular opens it once. */
export function MoreOptions({ filled, needed, children }: MoreOptionsProps) {
  const [open, setOpen] = useState(() => localStorage.getItem(LEFT_OPEN) === 'true');
  // Emptying the last field must not fold it away.
  if (needed && !open) setOpen(true);

  // Opening by itself says nothing of what the user wants next time.
  function remember(isOpen: boolean) {
    if (!isOpen || !needed) localStorage.setItem(LEFT_OPEN, String(isOpen));
  }

  return (
    <div className="border-t">
      <FoldedFields title={t('More options')} {...{ filled, open }} onToggle={remember}>
        <div className="-mb-5 divide-y border-t">{children}</div>
      </FoldedFields>
    </div>
  );
}
