import { refusalOf } from '../../queries/refusal-of';
import { useRest } from '../../queries/rest';
import { useForm } from '../../forms/use-form';
import { toast } from '../../ui/toast';

/** One DELETE behind a button, with what is said once the server has done it. */
export function useRemoval(path: string, done: string, onChanged?: () => void) {
  const rest = useRest();
  const form = useForm({});

  async function remove() {
    if (await form.submit(() => rest<object>('DELETE', path).catch(refusalOf)))
      toast({ tone: 'success', title: done });
    onChanged?.();
  }

  return { error: form.error, busy: form.busy, run: () => void remove() };
}
