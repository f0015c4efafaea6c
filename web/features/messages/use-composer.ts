import { nanoid } from 'nanoid';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { FILE_LIMITS } from '../../../shared/domain/files/limits';
import { isRefused } from '../../../shared/values/refusals/refusal';
import { useAttaching } from '../../domain/files/use-attaching';
import type { Draft } from '../../forms/use-draft';
import { useSend } from '../../mutations/use-send';
import { finishTyping } from '../../ui/browser/typing-run';
import { said } from '../../words/said';
import type { RefusedEntry } from './refused-message';
import type { ThreadAddress } from './thread-address';

/** What is typed in one thread: the next message, and apart from it any rewording of a refused one. */
export interface ComposerDraft {
  next: string;
  nextFileIds?: string[];
  rewording?: { n: number; text: string; fileIds?: string[] };
}

export interface ComposerOptions {
  address: ThreadAddress;
  name: string;
  draft: Draft<ComposerDraft>;
  resend: RefusedEntry | null;
  /** The thread's refused entries. Undefined while loading. */
  notSent: { n: number }[] | undefined;
}

interface Written {
  text: string;
  fileIds: string[];
}

function writtenFor(
  { next, nextFileIds = [], rewording }: ComposerDraft,
  refused: RefusedEntry | null,
): Written {
  if (!refused) return { text: next, fileIds: nextFileIds };
  const own = rewording?.n === refused.n ? rewording : undefined;
  return {
    text: own?.text ?? refused.input.content ?? '',
    fileIds: own?.fileIds ?? refused.input.fileIds ?? [],
  };
}

const isBlank = ({ text, fileIds }: Written) => !text.trim() && !fileIds.length;

export function useComposer({ address, name, draft, resend, notSent }: ComposerOptions) {
  const queue = useSend();
  const [typed, setTyped] = useState(draft.restored ?? { next: '' });
  const latest = useRef(typed);
  const [error, setError] = useState<string>();
  const [resentN, setResentN] = useState<number>();
  const refused = resend?.n === resentN ? null : resend;
  const written = writtenFor(typed, refused);
  const attaching = useAttaching({
    ids: written.fileIds,
    onChange: (fileIds) => change({ fileIds }),
    max: FILE_LIMITS.perMessage,
    pdf: true,
  });

  function show(changed: Partial<Written>) {
    const { text, fileIds } = { ...writtenFor(latest.current, refused), ...changed };
    latest.current = {
      ...latest.current,
      ...(refused ? { rewording: { n: refused.n, text, fileIds } } : { next: text, nextFileIds: fileIds }),
    };
    setTyped(latest.current);
  }

  function store() {
    const { next, nextFileIds, rewording } = latest.current;
    const anything = next || nextFileIds?.length || rewording?.text || rewording?.fileIds?.length;
    void (anything ? draft.save(latest.current) : draft.discard());
  }

  function change(changed: Partial<Written>) {
    show(changed);
    setError(undefined);
    store();
  }

  // The rewording of a discarded message would keep its files on the device.
  const dropOrphanedRewording = useEffectEvent(() => {
    const { rewording, ...rest } = latest.current;
    if (!rewording || !notSent || notSent.some(({ n }) => n === rewording.n)) return;
    latest.current = rest;
    store();
  });
  useEffect(() => dropOrphanedRewording(), [notSent]);

  /** Empties the box before the write and not after, so the next keystroke is kept and a second tap finds nothing. */
  async function send() {
    if (!(await attaching.settled())) return;
    finishTyping();
    const message = writtenFor(latest.current, refused);
    if (isBlank(message)) return;
    const { text: content, fileIds } = message;
    show({ text: '', fileIds: [] });
    setError(undefined);
    setResentN(refused?.n ?? resentN);

    const result = await queue(
      {
        name: 'message.send',
        input: { messageId: nanoid(), receiverId: address.otherId, taskId: address.taskId, content, fileIds },
      },
      { about: name, ...(refused ? { replaces: refused.n } : { draft: draft.key }) },
    );
    if (isRefused(result)) {
      finishTyping();
      const since = writtenFor(latest.current, refused);
      show({
        text: [content, since.text].filter(Boolean).join('\n'),
        fileIds: [...fileIds, ...since.fileIds],
      });
      setError(said(result.refusal.message));
      setResentN(undefined);
    }
    store();
  }

  return {
    text: written.text,
    blank: isBlank(written) && !attaching.preparing,
    attaching,
    error,
    resending: !!refused,
    hasNext: !isBlank(writtenFor(typed, null)),
    change: (text: string) => change({ text }),
    send,
  };
}
