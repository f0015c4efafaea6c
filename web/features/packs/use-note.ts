import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { cleanText } from '../../../shared/values/input/fields';
import { isRefused } from '../../../shared/values/refusals/refusal';
import type { Draft } from '../../forms/use-draft';
import { useSend } from '../../mutations/use-send';
import type { NoteDraft, ProofPlace } from '../../replica/proof-notes';
import { onVisibilityChange } from '../../ui/listen';
import { said } from '../../words/said';

const PAUSE_MS = 3000;

interface NoteOptions {
  place: ProofPlace;
  about: string;
  saved: string;
  draft: Draft<NoteDraft>;
}

/** What is typed goes to the draft. The note is queued after a pause, and when the field or the screen is left. */
export function useNote({ place, about, saved, draft }: NoteOptions) {
  const send = useSend();
  const restored = draft.restored?.input.note;
  const [typed, setTyped] = useState({ text: restored ?? saved, queued: restored === undefined });
  const [error, setError] = useState<string>();
  const unqueued = useRef(restored);

  // Another device may change it. The saved text is trimmed, which must not eat a space that was just typed.
  const [seen, setSeen] = useState(saved);
  if (seen !== saved) {
    setSeen(saved);
    if (typed.queued && cleanText(typed.text) !== saved) setTyped({ text: saved, queued: true });
  }

  // The text that this typing began from, which another device may have changed since.
  const was = useRef(draft.restored?.input.was?.note ?? saved);
  const inputFor = (note: string) => ({ ...place, note, was: { note: was.current } });

  function onChange(text: string) {
    if (unqueued.current === undefined) was.current = typed.text;
    unqueued.current = text;
    setTyped({ text, queued: false });
    setError(undefined);
    void draft.save({ input: inputFor(text), about });
  }

  async function queue() {
    const note = unqueued.current;
    if (note === undefined) return;
    const result = await send({ name: 'proof.save', input: inputFor(note) }, { about });
    if (!isRefused(result)) was.current = note;
    if (unqueued.current !== note) return;
    if (isRefused(result)) return setError(said(result.refusal.message));
    unqueued.current = undefined;
    setTyped({ text: note, queued: true });
    // Not in the outbox's transaction, which would also delete what was typed while it ran.
    await draft.discard();
  }

  const queueNow = useEffectEvent(() => void queue());
  useEffect(() => {
    const pause = setTimeout(() => queueNow(), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed.text]);
  useEffect(() => {
    const stop = onVisibilityChange(() => queueNow());
    return () => {
      stop();
      queueNow();
    };
  }, []);

  return { value: typed.text, error, onChange, onBlur: () => void queue() };
}
