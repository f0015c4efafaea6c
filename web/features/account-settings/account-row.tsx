import type { ReactNode, Ref } from 'react';
import { useForm } from '../../forms/use-form';
import { request } from '../../queries/rest';
import { fetchAgain } from '../../queries/use-fetched';
import { Notice } from '../../ui/notice';
import { toastSuccess } from '../../ui/overlays/toast';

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

/** One DELETE behind a button, with what is said once the server has done it. */
export function useRemoval(path: string, done: string) {
  const form = useForm({});

  async function remove() {
    if (await form.submit(() => request('DELETE', path))) toastSuccess(done);
    fetchAgain();
  }

  return { error: form.error, busy: form.busy, run: () => void remove() };
}
