import { useEffect, useRef, useState } from 'react';
import { isRefused, type Refusal, type Refused } from '../../shared/model/refusal';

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
  change: (values: Partial<Values>) => void;
  /** Replaces the values without calling `onChange`. */
  reset: (values: Values) => void;
  /** Runs an action once however often it is tapped, shows its refusal, and resolves to whether it passed. */
  submit: (action: (values: Values) => Promise<object | Refused>) => Promise<boolean>;
  busy: boolean;
  /** A refusal that belongs to no field of this form. */
  error: string | undefined;
}

/** A form's values and errors. Pass `useDraft`'s `save` as `onChange` to keep what is typed. */
export function useForm<Values extends object>(
  initial: Values,
  onChange?: (values: Values) => void,
): Form<Values> {
  const [values, setValues] = useState(initial);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [corrected, setCorrected] = useState<string[]>([]);
  const [busy, setBusy] = useState(false);
  const latest = useRef(initial);
  const submitting = useRef(false);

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
    latest.current = { ...latest.current, ...changed };
    setValues(latest.current);
    setCorrected((names) => [...new Set([...names, ...Object.keys(changed)])]);
    onChange?.(latest.current);
  }

  const atFields = Object.keys(refusal?.fields ?? {}).some((name) => name in values);
  return {
    values,
    change,
    busy,
    error: atFields ? undefined : refusal?.message,
    field: (name) => ({
      name,
      value: values[name],
      error: corrected.includes(name) ? undefined : refusal?.fields?.[name],
      onChange: (value) => {
        change({ [name]: value } as unknown as Partial<Values>);
      },
    }),
    reset(next) {
      latest.current = next;
      setValues(next);
      setRefusal(null);
    },
    async submit(action) {
      if (submitting.current) return false;
      submitting.current = true;
      setBusy(true);
      try {
        const result = await action(latest.current);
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
