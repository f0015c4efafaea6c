import { nanoid } from 'nanoid';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { batchTaskId } from '../../../shared/domain/tasks/post-batch';
import { batchPath, taskPath } from '../../../shared/domain/tasks/task-path';
import { msg } from '../../../shared/values/words/message';
import { useTemplates } from '../../domain/outlines/use-templates';
import { useProperties } from '../../domain/properties/use-properties';
import { TaskFields, useTaskImages } from '../../domain/tasks/task-fields';
import { reportPath } from '../../domain/work-reports/report-path';
import { FormFrame } from '../../forms/form-frame';
import type { Draft } from '../../forms/use-draft';
import { useForm } from '../../forms/use-form';
import { RefusalNotice, ResendNotice } from '../../mutations/refusal-notice';
import { useSend } from '../../mutations/use-send';
import { useQuery } from '../../queries/use-query';
import { useMe } from '../../session/session';
import { Button, ButtonLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/overlays/toast';
import { t } from '../../words/t';
import { DirectHire } from './direct-hire';
import { chosenOffers, OfferFolds } from './offer-folds';
import {
  isEmptyPost,
  startsPrivate,
  type PostDraft,
  type PostStart,
  type PostValues,
  type RefusedPost,
} from './post-values';
import { postingWork } from './posting-work';
import { PropertyPicker } from './property-picker';
import { StartNote } from './start-note';
import { useDefect } from './use-defect';
import { taskIdOfDraft } from './use-drafts';

const NOT_SAVED = msg('This device could not save the draft. Free some storage space, then try again.');

function askForBudget(frame: HTMLFormElement | null) {
  const budget = frame?.querySelector<HTMLElement>('[name=budget]');
  budget?.focus({ preventScroll: true });
  budget?.scrollIntoView({ block: 'center' });
}

/** A task from a defect leads back to its report, which may have more of them. */
function pageAfter(values: PostValues, taskId: string): string {
  if (values.propertyIds.length > 1) return batchPath(taskId.slice(0, 36));
  if (startsPrivate(values)) return taskPath(taskId);
  if (!values.defect) return '/browse';
  const [agreementId = ''] = values.defect.entryId.split('~');
  return reportPath({ taskId: values.defect.taskId, id: agreementId });
}

const idOfRefused = (resend: RefusedPost | null) =>
  resend && ('batchId' in resend.input ? resend.input.batchId : resend.input.taskId);

interface PostTaskFormProps {
  start: PostStart;
  draft: Draft<PostDraft>;
  resend: RefusedPost | null;
  onWrite: () => void;
}

export function PostTaskForm({ start, draft, resend, onWrite }: PostTaskFormProps) {
  const send = useSend();
  const navigate = useNavigate();
  // Work that depended on a refused task names its id, and can be sent again if the id is kept.
  const [taskId, setTaskId] = useState(() => idOfRefused(resend) ?? taskIdOfDraft(draft.key));
  const properties = useProperties();
  const templates = useTemplates();
  const me = useMe();
  const exists = useQuery(
    async (replica) =>
      (await replica.rows('tasks').bulkGet([taskId, batchTaskId(taskId, 0)])).find(Boolean)?.id,
    [taskId],
  );
  // The form stays on screen while the next page loads.
  const [posted, setPosted] = useState(false);
  const [onDisk, setOnDisk] = useState<boolean>();
  const form = useForm(start.values, (values) => void keep(values));
  const images = useTaskImages(form);
  const busy = form.busy || posted;
  const { invitedDoerId, imageIds, propertyIds } = form.values;
  const defect = useDefect(form.values.defect?.entryId);
  const takenBy = defect?.newTaskId !== taskId && defect?.newTaskId;
  const frame = useRef<HTMLFormElement>(null);

  // A defect brings all but the budget, and is a draft from the start.
  const begin = useEffectEvent(() => {
    if (start.from === 'defect') void keep(start.values);
    if (start.values.defect && !start.values.budget) askForBudget(frame.current);
  });
  useEffect(() => begin(), []);

  async function keep(values: PostValues) {
    if (posted) return false;
    if (!resend && isEmptyPost(values, me)) {
      setOnDisk(undefined);
      await draft.discard();
      return false;
    }
    if (!resend) onWrite();
    const saved = await draft.save({ ...values, was: start.was ?? start.values });
    setOnDisk(saved);
    return saved;
  }

  async function saveAsDraft() {
    if (isEmptyPost(form.values, me))
      return toast({ title: t('Nothing to save yet'), description: t('Write something first.') });
    toast(
      (await keep(form.values))
        ? {
            title: t('Draft saved'),
            description: t('Your task has been saved as a draft.'),
            tone: 'success',
            action: { label: t('New task'), onClick: () => void navigate('/post-task') },
          }
        : { title: t('Failed to save draft'), description: t(NOT_SAVED), tone: 'danger' },
    );
  }

  function startAnother() {
    setTaskId(nanoid());
    form.reset({ ...form.values, defect: null });
  }

  // The usual toast says that doers can now bid. A private task's own page says how it stands instead.
  const post = (values: PostValues) =>
    send(postingWork(values, taskId, properties ?? [], templates ?? []), {
      about: values.title.trim(),
      draft: draft.key,
      replaces: resend?.n,
      quiet: startsPrivate(values),
    });

  async function submit() {
    if (exists || !(await images.settled()) || !(await form.submit(post))) return;
    setPosted(true);
    await navigate(pageAfter(form.values, taskId), { replace: true });
  }

  const count = propertyIds.length;
  const postLabel = count > 1 ? t('Post {count, number} Tasks', { count }) : t('Post Task');
  return (
    <FormFrame ref={frame} onSubmit={submit} className="flex flex-col gap-4">
      <ResendNotice entry={resend} />
      <StartNote from={start.from} />
      {takenBy && (
        <Notice
          tone="warning"
          title={t('This defect already has a task')}
          actions={
            <ButtonLink size="sm" to={taskPath(takenBy)}>
              {t('View the Task')}
            </ButtonLink>
          }
        />
      )}
      {invitedDoerId && <DirectHire form={form} doerId={invitedDoerId} />}
      <Card className="flex flex-col gap-5 pb-1 sm:p-6 sm:pb-2">
        <TaskFields
          form={form}
          images={images}
          savedImages={defect?.photos}
          imagesHint={
            defect?.photos.some(({ id }) => imageIds.includes(id)) &&
            t('Photos from the report are shown to everyone who can see this task.')
          }
          atProperties={propertyIds.length > 0}
          places={properties && !form.values.defect && <PropertyPicker {...{ form, properties }} />}
          showAddress={!start.values.defect}
          chosen={chosenOffers(form.values)}
        >
          <OfferFolds form={form} />
        </TaskFields>
      </Card>
      {exists && !busy ? (
        <Notice
          title={t('This draft has been posted')}
          actions={
            <>
              <ButtonLink size="sm" to={taskPath(exists)}>
                {t('View the Task')}
              </ButtonLink>
              <Button size="sm" variant="secondary" onClick={startAnother}>
                {t('Use This for Another Task')}
              </Button>
            </>
          }
        >
          {t('It was posted from another tab. What you have typed here is kept.')}
        </Notice>
      ) : (
        <RefusalNotice work="task.post" message={form.error ?? form.errorAt('invitedDoerId')} />
      )}
      <div className="flex flex-col gap-3 sm:flex-row sm:items-center">
        <p role="status" className="flex-1 text-sm text-muted max-sm:order-last max-sm:text-center">
          {onDisk && t('Autosaved on this device.')}
          {onDisk === false && <span className="font-medium text-danger">{t(NOT_SAVED)}</span>}
        </p>
        {!resend && (
          <Button variant="ghost" disabled={busy} onClick={() => void saveAsDraft()}>
            {t('Save as Draft')}
          </Button>
        )}
        <Button type="submit" size="lg" busy={busy} className="sm:min-w-48">
          {busy ? t('Posting...') : postLabel}
        </Button>
      </div>
    </FormFrame>
  );
}
