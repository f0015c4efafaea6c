import { UserRoundCog } from 'lucide-react';
import { mayPost } from '../../../shared/people/profile';
import { useMe } from '../../data/session';
import { useDraft } from '../../data/use-draft';
import { useResend } from '../../data/use-work';
import { BecomeBothButton } from '../../parts/become-both-button';
import type { TaskValues } from '../../parts/task-values';
import { draftKey } from '../../parts/use-drafted-form';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Page } from '../../ui/page';
import { SkeletonList } from '../../ui/skeleton';
import { PostTaskForm, type RefusedPost } from './post-task-form';

function UnableToPost() {
  return (
    <EmptyState
      icon={UserRoundCog}
      title="Unable to Post Tasks"
      text="Your profile is set to Task Doer. Change it to be a task creator too, and you can both bid and post tasks."
      action={
        <>
          <BecomeBothButton />
          <ButtonLink to="/browse" variant="secondary">
            Browse Tasks Instead
          </ButtonLink>
        </>
      }
    />
  );
}

function DraftedPost({ resend }: { resend: RefusedPost | null }) {
  const draft = useDraft<Partial<TaskValues>>(draftKey('task.post', resend));
  return draft ? <PostTaskForm key={draft.key} draft={draft} resend={resend} /> : <SkeletonList count={1} />;
}

export function PostTaskPage() {
  const me = useMe();
  const entry = useResend();
  return (
    <Page title="Post a New Task" subtitle="Say what you need, and doers will bid on it." width="medium">
      {mayPost(me) ? (
        entry !== undefined && <DraftedPost resend={entry?.name === 'task.post' ? entry : null} />
      ) : (
        <UnableToPost />
      )}
    </Page>
  );
}
