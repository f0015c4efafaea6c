import { useEffect, useRef, type ReactNode } from 'react';
import { t } from '../../words/t';
import { Disclosure } from '../disclosure';

interface FoldedFieldsProps {
  title: string;
  /** What is filled in, so that nothing is sent unseen. */
  filled: (string | false)[];
  /** Unfolded at first. */
  open?: boolean;
  onToggle?: (open: boolean) => void;
  children: ReactNode;
}

/** Optional fields, out of the way until wanted or until one of them has an error. */
export function FoldedFields({ title, filled, open, onToggle, children }: FoldedFieldsProps) {
  const frame = useRef<HTMLDivElement>(null);

  // Not the `open` prop, which would fold the field away again at the first keystroke that corrects it.
  useEffect(() => {
    frame.current?.querySelector('details:has([aria-invalid=true])')?.setAttribute('open', '');
  });

  // A fold within a fold has been called optional already.
  const optional = <span className="[details_details_&]:hidden">{t('Optional')}</span>;
  return (
    <div ref={frame} className="py-1">
      <Disclosure {...{ title, open, onToggle }} summary={filled.filter(Boolean).join(', ') || optional}>
        <div className="flex flex-col gap-5 pb-2">{children}</div>
      </Disclosure>
    </div>
  );
}
