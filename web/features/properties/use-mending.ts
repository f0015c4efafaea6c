import type { MutationName } from '../../../shared/registry/mutations';
import { useResend } from '../../mutations/use-work';
import { useAddress } from '../../ui/browser/use-address';

/** What opens a dialog on the refused work that the address names, if it is of this kind. */
export function useMending(name: MutationName) {
  const resend = useResend();
  const [, setParams] = useAddress();
  return resend?.name === name ? { resend, open: true, onClose: () => setParams({}) } : null;
}
