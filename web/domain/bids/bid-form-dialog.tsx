import { useEffect, useRef, type ReactNode } from 'react';
import type { Edit } from '../../../shared/domain/people/edit-between';
import type { Task } from '../../../shared/domain/tasks/task';
import type { NamedInput } from '../../../shared/registry/mutations';
import { msg } from '../../../shared/values/words/message';
import { RestoredNote } from '../../forms/restored-note';
import { useDraft, type Draft } from '../../forms/use-draft';
import { draftKey, useDraftedForm } from '../../forms/use-drafted-form';
import { ChangedNotice } from '../../mutations/changed-notice';
import { RefusalNotice, ResendNotice } from '../../mutations/refusal-notice';
import { WorkForm, type ResendableDialog } from '../../mutations/work-form-dialog';
import { t } from '../../words/t';
import { TaskSummary } from '../tasks/task-summary';
import { BidFields } from './bid-fields';
import { bidDraftKey, withoutHiddenCost, type BidDraft, type BidValues } from './bid-values';
import { withTypedShelfLife } from './shelf-life';
import { seenIn, useSeenTerms, type Seen } from './use-seen-terms';

const WORDS = {
  'bid.place': { title: msg('Place a bid'), submitLabel: msg('Submit Bid') },
  'bid.edit': { title: msg('Edit bid'), submitLabel: msg('Save Changes') },
};

interface BidFormDialogProps extends ResendableDialog {
  name: keyof typeof WORDS;
  /** The task that a new bid is for, or the bid that is edited. */
  subjectId: string;
  task: Task;
  start: BidValues;
  /** What the doer has read, unless a draft or refused work says otherwise. */
  seen: Seen;

  notice?: ReactNode;
  /** Null when there is nothing to send. */
  workFor: (form: {
    values: BidValues;
    changed: Edit<BidValues>;
    termsRevision: number;
  }) => NamedInput | null;
}

function BidForm({ draft, ...props }: BidFormDialogProps & { draft: Draft<BidDraft> }) {
  const { name, task, resend, open, onClose } = props;

  const { seen, changes, agree } = useSeenTerms(
    task,
    draft.restored?.seen ?? seenIn(resend) ?? props.seen,
    resend,
  );
  const form = useDraftedForm(
    props.start,
    { ...draft, restored: draft.restored?.values ?? null, save: (values) => draft.save({ values, seen }) },
    withTypedShelfLife(resend),
  );
  const changeNotice = useRef<HTMLDivElement>(null);

  useEffect(() => {
    changeNotice.current?.scrollIntoView({ block: 'nearest' });
  }, [task.termsRevision]);

  function workFor(typed: BidValues) {
    const values = withoutHiddenCost(typed);
    return props.workFor({ values, changed: form.edit(values), termsRevision: seen.termsRevision });
  }

  function agreeToChanges() {
    agree();
    form.reset(form.values);
    void draft.save({ values: form.drafted(form.values), seen: task });
  }

  return (
    <WorkForm
      {...{ open, onClose, form, resend, workFor }}
      title={t(WORDS[name].title)}
      submitLabel={t(WORDS[name].submitLabel)}
      about={task.title}
    >
      <TaskSummary task={task} />
      {props.notice}
      {resend?.refusal.code !== 'terms-changed' && <ResendNotice entry={resend} />}
      <RefusalNotice work={name} message={form.error} />
      {changes && (
        <div ref={changeNotice} role="alert">
          <ChangedNotice
            title={t('This task has changed')}
            changes={changes}
            label={t('Agree to the Changes')}
            onAgree={agreeToChanges}
          />
        </div>
      )}
      <RestoredNote onDiscard={form.discardRestored} />
      <BidFields task={task} form={form} />
    </WorkForm>
  );
}

/** The one form for placing a bid and for editing it. */
export function BidFormDialog(props: BidFormDialogProps) {
  const draft = useDraft<BidDraft>(draftKey(bidDraftKey(props.name, props.subjectId), props.resend));
  return draft && <BidForm {...props} draft={draft} />;
}
