import type { ReactNode } from 'react';
import type { Edit } from '../../shared/domain/people/edit-between';
import type { InputOf, MutationName, NamedInput } from '../../shared/registry/mutations';
import type { EditDraft } from '../forms/form-values';
import { RestoredNote } from '../forms/restored-note';
import { useDraft, type Draft } from '../forms/use-draft';
import { draftKey, useDraftedForm, type DraftedForm } from '../forms/use-drafted-form';
import type { Form } from '../forms/use-form';
import type { NotSentEntry } from '../replica/replica';
import { FormDialog, type FormDialogProps } from '../ui/overlays/form-dialog';
import type { DialogControl } from '../ui/overlays/use-dialog';
import { t } from '../words/t';
import { RefusalNotice, ResendNotice } from './refusal-notice';
import { useSend, type SendOptions } from './use-send';

export interface ResendableDialog extends DialogControl {
  resend?: NotSentEntry;
}

interface WorkFormProps<Values> extends ResendableDialog, Omit<FormDialogProps, 'onSubmit'> {
  form: DraftedForm<Values>;
  about: string;
  /** Null when there is nothing to send. */
  workFor: (values: Values) => (NamedInput & Pick<SendOptions, 'sent'>) | null;
  /** Waits for what is still being added to the form, and says whether to go on. */
  ready?: () => Promise<boolean>;
}

/** Queues what a form holds in place of its draft and of any refused work that it mends, and then closes. */
export function WorkForm<Values>({
  form,
  about,
  resend,
  workFor,
  ready,
  busy,
  ...dialog
}: WorkFormProps<Values>) {
  const send = useSend();

  async function queue(values: Values) {
    const work = workFor(values);
    return work ? send(work, { about, draft: form.draftKey, replaces: resend?.n, sent: work.sent }) : {};
  }

  async function submit() {
    if ((!ready || (await ready())) && (await form.submit(queue))) dialog.onClose();
  }

  return (
    <FormDialog
      {...dialog}
      cancelLabel={t('Not Now')}
      busy={form.busy || busy}
      onSubmit={() => void submit()}
    />
  );
}

interface WorkFormDialogProps<Name extends MutationName, Values> extends Omit<
  WorkFormProps<Values>,
  'form' | 'workFor' | 'children'
> {
  name: Name;
  /** Tells this form's draft from others for the same mutation. */
  subject: string;
  start: Values;
  /** Null when there is nothing to send. */
  inputFor: (values: Values, edit: Edit<Values>) => InputOf<NoInfer<Name>> | null;
  children: (form: Form<Values>) => ReactNode;
}

function Drafted<Name extends MutationName, Values extends object>(
  props: WorkFormDialogProps<Name, Values> & { draft: Draft<EditDraft<Values>> },
) {
  const { name, start, draft, inputFor, children, ...dialog } = props;
  const form = useDraftedForm(start, draft, dialog.resend);

  function workFor(values: Values) {
    const input = inputFor(values, form.edit(values));
    return input && ({ name, input } as NamedInput);
  }

  return (
    <WorkForm {...dialog} form={form} workFor={workFor}>
      <ResendNotice entry={dialog.resend} />
      <RestoredNote onDiscard={form.discardRestored} />
      {children(form)}
      <RefusalNotice work={name} message={form.error} />
    </WorkForm>
  );
}

/** A short form for one mutation. It keeps what is typed, and can start from refused work. */
export function WorkFormDialog<Name extends MutationName, Values extends object>(
  props: WorkFormDialogProps<Name, Values>,
) {
  const draft = useDraft<EditDraft<Values>>(draftKey(`${props.name}:${props.subject}`, props.resend));
  return draft && <Drafted {...props} draft={draft} />;
}
