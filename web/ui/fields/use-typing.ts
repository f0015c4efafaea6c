import { useImperativeHandle, useLayoutEffect, useRef, useState, type Ref } from 'react';
import { endRun, isStillTyping, runIn, startRun } from '../browser/typing-run';

const isOneKeyApart = (before: string, after: string) =>
  Math.abs(after.length - before.length) <= 1 && !before.trim() === !after.trim();

interface Typing<Control> {
  value: string;
  onChange: (text: string) => void;
  ref?: Ref<Control>;
  /** Whether `onChange` must get the key that made this text at once. */
  isUrgent: (text: string) => boolean;
}

/** Lets a text control take keys without anything being drawn or stored for each. */
export function useTyping<Control extends HTMLInputElement | HTMLTextAreaElement>(typing: Typing<Control>) {
  const { value, isUrgent } = typing;
  const ref = useRef<Control>(null);
  const latest = useRef(typing);
  const [ahead, setAhead] = useState<string>();
  useImperativeHandle(typing.ref, () => ref.current as Control, []);
  // React would copy each key into the markup too, which has the browser match every `:has()` above it again.
  useLayoutEffect(() => {
    latest.current = typing;
    if (ref.current && !runIn(ref) && ref.current.value !== value) ref.current.value = value;
  });
  useLayoutEffect(() => () => runIn(ref) && endRun(), []);

  function report(text: string) {
    setAhead(isStillTyping() ? text : undefined);
    latest.current.onChange(text);
  }

  function onChange({ target: { value: text } }: { target: { value: string } }) {
    const run = runIn(ref);
    const keyed = !isUrgent(text) && isOneKeyApart(run?.text ?? value, text);
    if (!run) return keyed ? startRun(ref, text, report) : report(text);
    run.text = text;
    if (!keyed) endRun();
  }

  return {
    /** Up to a second behind the keys, unless `catchUp` is called. */
    text: ahead ?? value,
    catchUp: () => setAhead(runIn(ref)?.text),
    control: { ref, onChange },
  };
}
