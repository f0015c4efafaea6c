import type { ReactNode, Ref } from 'react';
import { Notice } from '../../ui/notice';

interface AccountRowProps {
  title: ReactNode;
  text: ReactNode;
  error?: string;
  ref?: Ref<HTMLLIElement>;
  /** Its button. */
  children?: ReactNode;
}

export function AccountRow({ title, text, error, ref, children }: AccountRowProps) {
  return (
    <li ref={ref} className="flex flex-wrap items-center gap-x-6 gap-y-3 border-t py-4 last:pb-0">
      <div className="min-w-0 flex-[1_1_14rem]">
        <div className="flex flex-wrap items-center gap-x-2 font-semibold">{title}</div>
        <p className="text-sm text-muted">{text}</p>
      </div>
      {children}
      {error && (
        <Notice tone="danger" className="w-full">
          {error}
        </Notice>
      )}
    </li>
  );
}
