import type { ReactNode } from 'react';
import type { Edit } from '../../shared/domain/people/edit-between';
import type { MutationName, NamedInput } from '../../shared/registry/mutations';
import type { EditDraft } from '../forms/form-values';
import { RestoredNote } from '../forms/restored-note';
import { useDraft, type Draft } from '../forms/use-draft';
import { draftKey, useDraftedForm } from '../forms/use-drafted-form';
import type { Form } from '../forms/use-form';
import type { NotSentEntry } from '../replica/replica';
import { FormDialog, type FormDialogProps } from '../ui/form-dialog';
import type { DialogControl } from '../ui/use-dialog';
import { RefusalNotice, ResendNotice } from './refusal-notice';
import { useSend } from './use-send';

export interface ResendableDialog extends DialogControl {
  resend?: NotSentEntry;
}

interface WorkFormDialogProps<Values>
  extends ResendableDialog, Pick<FormDialogProps, 'title' | 'description' | 'submitLabel' | 'danger'> {
  name: MutationName;
  /** Tells this form's draft from others for the same mutation. */
  subject: string;
  about: string;

  /** A photo is still being read, and would be left out. */
  preparing?: boolean;
  start: Values;
  /** Null when there is nothing to send. */
  workFor: (values: Values, edit: Edit<Values>) => NamedInput | null;
  children: (form: Form<Values>) => ReactNode;
}

function WorkForm<Values extends object>(
  props: WorkFormDialogProps<Values> & { draft: Draft<EditDraft<Values>> },
) {
  const { draft, resend, open, onClose, title, description, submitLabel, danger } = props;
  const send = useSend();
  const form = useDraftedForm(props.start, draft, resend);

  async function queue(values: Values) {
    const work = props.workFor(values, form.edit(values));
    return work ? send(work, { about: props.about, draft: draft.key, replaces: resend?.n }) : {};
  }

  async function submit() {
    if (await form.submit(queue)) onClose();
  }

  return (
    <FormDialog
      {...{ open, onClose, title, description, submitLabel, danger }}
      cancelLabel="Not now"
      busy={form.busy || props.preparing}
      onSubmit={() => void submit()}
    >
      <ResendNotice entry={resend} />
      <RestoredNote onDiscard={form.discardRestored} />
      {props.children(form)}
      <RefusalNotice work={props.name} message={form.error} />
    </FormDialog>
  );
}

/** A short form for one mutation. It keeps what is typed, and can start from refused work. */
export function WorkFormDialog<Values extends object>(props: WorkFormDialogProps<Values>) {
  const draft = useDraft<EditDraft<Values>>(draftKey(`${props.name}:${props.subject}`, props.resend));
  return draft && <WorkForm {...props} draft={draft} />;
}
