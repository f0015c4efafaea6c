import { nanoid } from 'nanoid';
import { useRef, useState } from 'react';
import { isRefused } from '../../../shared/model/refusal';
import type { Draft } from '../../data/use-draft';
import { useSend } from '../../data/use-send';
import type { RefusedEntry } from './refused-message';
import type { ThreadAddress } from './thread-address';

/** What is typed in one thread: the next message, and apart from it any rewording of a refused one. */
export interface Typed {
  next: string;
  rewording?: { n: number; text: string };
}

export interface ComposerOptions {
  address: ThreadAddress;
  name: string;
  draft: Draft<Typed>;
  resend: RefusedEntry | null;
}

function textFor({ next, rewording }: Typed, refused: RefusedEntry | null): string {
  if (!refused) return next;
  return rewording?.n === refused.n ? rewording.text : (refused.input.content ?? '');
}

export function useComposer({ address, name, draft, resend }: ComposerOptions) {
  const queue = useSend();
  const [typed, setTyped] = useState(draft.restored ?? { next: '' });
  const latest = useRef(typed);
  const [error, setError] = useState<string>();
  const [resentN, setResentN] = useState<number>();
  const refused = resend?.n === resentN ? null : resend;

  function show(text: string) {
    latest.current = {
      ...latest.current,
      ...(refused ? { rewording: { n: refused.n, text } } : { next: text }),
    };
    setTyped(latest.current);
  }

  function store() {
    const { next, rewording } = latest.current;
    void (next || rewording?.text ? draft.save(latest.current) : draft.discard());
  }

  function change(text: string) {
    show(text);
    setError(undefined);
    store();
  }

  /** Empties the box before the write and not after, so the next keystroke is kept and a second tap finds nothing. */
  async function send() {
    const content = textFor(latest.current, refused);
    if (!content.trim()) return;
    show('');
    setError(undefined);
    setResentN(refused?.n ?? resentN);

    const result = await queue(
      {
        name: 'message.send',
        input: { messageId: nanoid(), receiverId: address.otherId, taskId: address.taskId, content },
      },
      { about: name, ...(refused ? { replaces: refused.n } : { draft: draft.key }) },
    );
    if (isRefused(result)) {
      show([content, textFor(latest.current, refused)].filter(Boolean).join('\n'));
      setError(result.refusal.message);
      setResentN(undefined);
    }
    store();
  }

  return { text: textFor(typed, refused), error, resending: !!refused, hasNext: !!typed.next, change, send };
}
