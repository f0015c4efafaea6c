import { useState } from 'react';
import { editBetween, type Edit } from '../../shared/domain/people/edit-between';
import { resendDraftKey } from '../replica/outbox';
import type { NotSentEntry } from '../replica/replica';
import { editDraft, readEditDraft, valuesIn, type EditDraft } from './form-values';
import type { Draft } from './use-draft';
import { changedFields, useForm, type Form } from './use-form';

/** Refused work has a draft of its own, so that opening it overwrites nothing half written. */
export const draftKey = (form: string, resend: NotSentEntry | null | undefined) =>
  resend ? resendDraftKey(resend.n) : form;

export interface DraftedForm<Values> extends Form<Values> {
  draftKey: string;
  /** The fields that differ from how the form began. */
  changed: (values: Values) => Partial<Values>;
  /** The same, as the input of an edit. */
  edit: (values: Values) => Edit<Values>;
  /** The same, as it is kept. */
  drafted: (values: Values) => EditDraft<Values>;
  /** Throws away what an earlier visit left. Null when there is no such thing. */
  discardRestored: (() => void) | null;
}

/**
 * A form that keeps what is typed. Only changed fields are kept, so that an old draft of an edit does not undo
 * what another device has changed since.
 */
export function useDraftedForm<Values extends object>(
  start: Values,
  draft: Draft<EditDraft<Values>>,
  resend: NotSentEntry | null | undefined,
): DraftedForm<Values> {
  const [opened] = useState(start);
  const kept = readEditDraft(draft.restored);
  const [restored, setRestored] = useState(Object.keys(kept.changed).length > 0);
  const base = restored ? { ...opened, ...kept.was } : opened;
  const changed = (values: Values) => changedFields(base, values);
  const drafted = (values: Values) => editDraft(base, changed(values));
  const fresh = { ...opened, ...valuesIn(opened, resend?.input) };
  const form = useForm(
    draft.restored ? { ...opened, ...kept.changed } : fresh,
    (values) => void draft.save(drafted(values)),
  );

  function discard() {
    form.reset(fresh);
    setRestored(false);
    void draft.discard();
  }

  const edit = (values: Values) => editBetween(base, changed(values));
  return { ...form, draftKey: draft.key, changed, drafted, edit, discardRestored: restored ? discard : null };
}
