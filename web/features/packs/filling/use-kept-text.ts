import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { isRefused } from '../../../../shared/values/refusals/refusal';
import type { Draft } from '../../../forms/use-draft';
import { useSend } from '../../../mutations/use-send';
import {
  textOf,
  workOf,
  type NoteDraft,
  type TextPart,
  type TextPlace,
} from '../../../replica/upgrade/proof-notes';
import { onVisibilityChange } from '../../../ui/browser/listen';
import { toast } from '../../../ui/overlays/toast';
import { said } from '../../../words/said';
import { t } from '../../../words/t';

const PAUSE_MS = 3000;

export interface KeptText {
  place: TextPlace;
  part: TextPart;
  about: string;
  saved: string;
  /** What the rule would store of a text. */
  stored: (typed: string) => unknown;
  draft: Draft<NoteDraft>;
}

/** What is typed goes to the draft. The text is queued after a pause, and when the field or the screen is left. */
export function useKeptText({ place, part, about, saved, stored, draft }: KeptText) {
  const send = useSend();
  const restored = draft.restored ? textOf(draft.restored) : undefined;
  const [typed, setTyped] = useState({ text: restored ?? saved, queued: restored === undefined });
  const [error, setError] = useState<string>();
  const unqueued = useRef(restored);

  // Another device may change it. The saved text is tidied, which must not eat a space or a point that was just typed.
  const [seen, setSeen] = useState(saved);
  if (seen !== saved) {
    setSeen(saved);
    if (typed.queued && stored(typed.text) !== saved) setTyped({ text: saved, queued: true });
  }

  // The text that this typing began from, which another device may have changed since.
  const was = useRef(draft.restored?.input.was?.[part] ?? saved);
  const draftOf = (text: string) => ({
    input: { ...place, [part]: text, was: { [part]: was.current } },
    about,
  });

  function onChange(text: string) {
    if (unqueued.current === undefined) was.current = typed.text;
    unqueued.current = text;
    setTyped({ text, queued: false });
    setError(undefined);
    void draft.save(draftOf(text));
  }

  async function queue(onRefusal: (reason: string) => void = setError) {
    const text = unqueued.current;
    if (text === undefined) return;
    const result = await send(workOf(draftOf(text)), { about });
    if (!isRefused(result)) was.current = text;
    if (unqueued.current !== text) return;
    if (isRefused(result)) return onRefusal(said(result.refusal.message));
    unqueued.current = undefined;
    setTyped({ text, queued: true });
    // Not in the outbox's transaction, which would also delete what was typed while it ran.
    await draft.discard();
  }

  const queueNow = useEffectEvent(() => void queue());
  const queueOnLeaving = useEffectEvent(
    () =>
      void queue((description) =>
        toast({ title: t('Not in the report yet: {about}', { about }), description, tone: 'danger' }),
      ),
  );
  useEffect(() => {
    const pause = setTimeout(() => queueNow(), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed.text]);
  useEffect(() => {
    const stop = onVisibilityChange(() => queueNow());
    return () => {
      stop();
      queueOnLeaving();
    };
  }, []);

  return { value: typed.text, error, onChange, onBlur: () => void queue() };
}
