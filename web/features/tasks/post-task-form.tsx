import { nanoid } from 'nanoid';
import { useState, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { useMe } from '../../data/session';
import type { Draft } from '../../data/use-draft';
import { useSend } from '../../data/use-send';
import { RefusalNotice } from '../../parts/refusal-notice';
import { ResendNotice } from '../../parts/resend-notice';
import { RestoredNote } from '../../parts/restored-note';
import { TaskFields } from '../../parts/task-fields';
import { blankTask, type TaskValues } from '../../parts/task-values';
import { deviceTimeZone } from '../../parts/time-labels';
import { useDraftedForm } from '../../parts/use-drafted-form';
import type { NotSentEntry } from '../../store/replica';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';

export type RefusedPost = NotSentEntry & { name: 'task.post' };

interface PostTaskFormProps {
  draft: Draft<Partial<TaskValues>>;
  resend: RefusedPost | null;
}

export function PostTaskForm({ draft, resend }: PostTaskFormProps) {
  const me = useMe();
  const send = useSend();
  const navigate = useNavigate();
  // Work that depended on a refused task names its id, and can be sent again if the id is kept.
  const [taskId] = useState(() => resend?.input.taskId ?? nanoid());
  // The form stays on screen while the next page loads.
  const [posted, setPosted] = useState(false);
  const form = useDraftedForm(blankTask(me.location), draft, resend);
  const busy = form.busy || posted;

  const post = (values: TaskValues) =>
    send(
      { name: 'task.post', input: { ...values, taskId, timeZone: deviceTimeZone() } },
      { about: values.title.trim(), draft: draft.key, replaces: resend?.n },
    );

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!(await form.submit(post))) return;
    setPosted(true);
    await navigate('/browse');
  }

  return (
    <form noValidate onSubmit={(event) => void submit(event)} className="flex flex-col gap-4">
      <ResendNotice entry={resend} />
      <RestoredNote onDiscard={form.discardRestored} />
      <Card className="flex flex-col gap-5 pb-1 sm:p-6 sm:pb-2">
        <TaskFields form={form} />
      </Card>
      <RefusalNotice work="task.post" message={form.error} />
      <Button type="submit" size="lg" busy={busy} className="sm:min-w-48 sm:self-end">
        {busy ? 'Posting...' : 'Post Task'}
      </Button>
    </form>
  );
}
