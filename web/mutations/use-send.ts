import { useCallback } from 'react';
import type { NamedInput } from '../../shared/registry/mutations';
import { isRefused, refuse, type Refused } from '../../shared/values/refusals/refusal';
import { mutate, type MutateOptions } from '../replica/mutate';
import { namesLostFile } from '../replica/named-files';
import { verdictOn } from '../replica/outbox';
import type { Replica } from '../replica/replica';
import { useSession } from '../session/session';
import { storageMayExpire } from '../sync/persist';
import { toast } from '../ui/overlays/toast';
import { said } from '../words/said';
import { t } from '../words/t';
import { failureTitle, sentWords, useDescriptors, type Announcement } from './descriptor';

export type Sent = { n: number } | Refused;

export interface SendOptions extends MutateOptions {
  /** No toast for success or for waiting. */
  quiet?: boolean;
  /** The toast once the server has it, in place of the usual one. */
  sent?: string | Announcement;
}

/** A quick answer needs no "saved on this device" before it. */
const QUICK_MS = 700;

const notStored = () =>
  refuse('failed', t('This device could not save it. Free some storage space, then try again.'));

const lostFile = () =>
  refuse('invalid', t('One of the files is no longer on this device. Remove it, then add it again.'));

async function queue(replica: Replica, work: NamedInput, options: MutateOptions): Promise<Sent> {
  return (await replica.retrying(() => namesLostFile(replica, work)))
    ? lostFile()
    : mutate(replica, work, options);
}

/** Success is announced only when the server has the work. The shell announces refusals. */
async function announce(replica: Replica, n: number, sent: string | Announcement) {
  const slow = setTimeout(() => {
    toast({
      title: t('Saved on this device'),
      description: storageMayExpire()
        ? t('Open this site with signal within 7 days, or Safari may erase it.')
        : t('It will send as soon as the server can be reached.'),
    });
  }, QUICK_MS);
  const refusal = await verdictOn(replica, n);
  clearTimeout(slow);
  if (!refusal) toast({ ...(typeof sent === 'string' ? { title: sent } : sent), tone: 'success' });
}

/** Queues a mutation. A refusal means that nothing was queued, and the caller shows it. */
export function useSend(): (work: NamedInput, options?: SendOptions) => Promise<Sent> {
  const { replica } = useSession();
  const descriptors = useDescriptors();
  return useCallback(
    async ({ name, input: typed }, options = {}) => {
      const input = (await descriptors[name].check?.(typed)) ?? typed;
      if (isRefused(input)) return input;
      const work = { name, input } as NamedInput;
      const result = await queue(replica, work, options).catch(notStored);
      const sent = options.sent ?? sentWords(descriptors[name]);
      if (!isRefused(result) && sent && !options.quiet) void announce(replica, result.n, sent);
      return result;
    },
    [replica, descriptors],
  );
}

/** `useSend` for a button with no form around it: a refusal becomes a toast. Resolves to whether it was queued. */
export function useAct(): (work: NamedInput, options?: SendOptions) => Promise<boolean> {
  const send = useSend();
  const descriptors = useDescriptors();
  return async (work, options) => {
    const result = await send(work, options);
    if (!isRefused(result)) return true;
    const title = failureTitle(descriptors[work.name], options?.about);
    toast({ title, description: said(result.refusal.message), tone: 'danger' });
    return false;
  };
}
