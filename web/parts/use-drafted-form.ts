import { useState } from 'react';
import type { Draft } from '../data/use-draft';
import { changedFields, useForm, type Form } from '../data/use-form';
import { resendDraftKey } from '../store/drafts';
import type { NotSentEntry } from '../store/replica';
import { valuesIn } from './form-values';

/** Refused work has a draft of its own, so that opening it overwrites nothing half written. */
export const draftKey = (form: string, resend: NotSentEntry | null | undefined) =>
  resend ? resendDraftKey(resend.n) : form;

export interface DraftedForm<Values> extends Form<Values> {
  /** The fields that differ from how the form began. */
  changed: (values: Values) => Partial<Values>;
  /** Throws away what an earlier visit left. Null when there is no such thing. */
  discardRestored: (() => void) | null;
}

/**
 * A form that keeps what is typed. Only changed fields are kept, so that an old draft of an edit does not undo
 * what another device has changed since.
 */
export function useDraftedForm<Values extends object>(
  start: Values,
  draft: Draft<Partial<Values>>,
  resend: NotSentEntry | null | undefined,
): DraftedForm<Values> {
  const [base] = useState(start);
  const changed = (values: Values) => changedFields(base, values);
  const fresh = { ...base, ...valuesIn(base, resend?.input) };
  const [restored, setRestored] = useState(Object.keys(draft.restored ?? {}).length > 0);
  const form = useForm(
    draft.restored ? { ...base, ...draft.restored } : fresh,
    (values) => void draft.save(changed(values)),
  );

  function discard() {
    form.reset(fresh);
    setRestored(false);
    void draft.discard();
  }

  return { ...form, changed, discardRestored: restored ? discard : null };
}
