import { useEffect, useRef, useState } from 'react';
import { isRefused, type Refusal, type Refused } from '../../shared/values/refusals/refusal';
import { finishTyping, isStillTyping } from '../ui/browser/typing-run';
import { said } from '../words/said';

export interface FieldProps<Value> {
  name: string;
  value: Value;
  error: string | undefined;
  onChange: (value: Value) => void;
}

export interface Form<Values> {
  values: Values;
  /** The props for one field of `web/ui`. */
  field: <Name extends keyof Values & string>(name: Name) => FieldProps<Values[Name]>;
  /** The error at a field inside a list, such as `services.0.rate`. */
  errorAt: (path: string) => string | undefined;
  change: (values: Partial<Values>) => void;
  /** Replaces the values without calling `onChange`. */
  reset: (values: Values) => void;
  /** Runs an action once however often it is tapped, shows its refusal, and resolves to whether it passed. */
  submit: (action: (values: Values) => Promise<object | Refused>) => Promise<boolean>;
  busy: boolean;
  /** A refusal that belongs to no field of this form. */
  error: string | undefined;
}

const rootOf = (path: string) => path.replace(/\..*/, '');

function valueAt(values: object, path: string): unknown {
  const step = (within: unknown, key: string): unknown => Reflect.get(Object(within) as object, key);
  return path.split('.').reduce(step, values);
}

/** A form's values and errors. Pass `useDraft`'s `save` as `onChange` to keep what is typed. */
export function useForm<Values extends object>(
  initial: Values,
  onChange?: (values: Values) => void,
): Form<Values> {
  const [base] = useState(initial);
  return useLiveForm(base, {}, (edits) => onChange?.({ ...base, ...edits }));
}

/** A form over values that may change while it is open. A field follows `base` until it is edited. */
export function useLiveForm<Values extends object>(
  base: Values,
  initialEdits: Partial<Values>,
  onChange: (edits: Partial<Values>) => void,
): Form<Values> {
  const [edits, setEdits] = useState(initialEdits);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [corrected, setCorrected] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const latest = useRef(initialEdits);
  const submitting = useRef(false);
  const values = { ...base, ...edits };
  const faulty = Object.keys(refusal?.fields ?? {});

  useEffect(() => {
    if (!refusal?.fields) return;
    const within = document.querySelector('[role=dialog]') ?? document;
    within
      .querySelector<HTMLElement>(
        '[aria-invalid=true]:is(input, select, textarea), [aria-invalid=true] input',
      )
      ?.focus();
  }, [refusal]);

  function change(changed: Partial<Values>) {
    const before = { ...base, ...latest.current };
    const after = { ...before, ...changed };
    latest.current = changedFields(base, after);
    // A text box shows its own keys. A list that is typed into, or a first edit, changes more of the screen.
    const inOneBox = Object.values(changed).every((value) => typeof value === 'string');
    const sameFields = Object.keys(latest.current).join() === Object.keys(edits).join();
    if (!(isStillTyping() && inOneBox && sameFields)) setEdits(latest.current);
    const touched = faulty.filter(
      (path) => path in changed || valueAt(before, path) !== valueAt(after, path),
    );
    if (touched.some((path) => !corrected.includes(path))) setCorrected((paths) => [...paths, ...touched]);
    onChange(latest.current);
  }

  const errorAt = (path: string) => (corrected.includes(path) ? undefined : said(refusal?.fields?.[path]));
  const atFields = faulty.some((path) => rootOf(path) in values);
  return {
    values,
    errorAt,
    change,
    busy,
    error: atFields ? undefined : said(refusal?.message),
    field: (name) => ({
      name,
      value: values[name],
      error: errorAt(name),
      onChange: (value) => {
        change({ [name]: value } as unknown as Partial<Values>);
      },
    }),
    reset(next) {
      latest.current = changedFields(base, next);
      setEdits(latest.current);
      setRefusal(null);
    },
    async submit(action) {
      if (submitting.current) return false;
      submitting.current = true;
      finishTyping();
      setBusy(true);
      try {
        const result = await action({ ...base, ...latest.current });
        setCorrected([]);
        setRefusal(isRefused(result) ? { ...result.refusal } : null);
        return !isRefused(result);
      } finally {
        submitting.current = false;
        setBusy(false);
      }
    },
  };
}

/** The fields that differ, for an edit that must leave the others to whoever else changed them. */
export function changedFields<Values extends object>(before: Values, after: Values): Partial<Values> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(before[name as keyof Values]);
  return Object.fromEntries(Object.entries(after).filter(differs)) as Partial<Values>;
}
