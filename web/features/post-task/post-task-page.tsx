import { UserRoundCog } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { mayPost } from '../../../shared/domain/people/person';
import { useDraft } from '../../forms/use-draft';
import { draftKey } from '../../forms/use-drafted-form';
import { useResend } from '../../mutations/use-work';
import { useMe } from '../../session/session';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { t } from '../../words/t';
import { DraftList } from './draft-list';
import { PostTaskForm } from './post-task-form';
import type { PostDraft, PostStart, RefusedPost } from './post-values';
import { useCurrentDraft, useOtherDrafts } from './use-drafts';
import { usePostStart } from './use-post-start';
import { Redirect } from '../../ui/browser/redirect';

function UnableToPost() {
  return (
    <EmptyState
      icon={UserRoundCog}
      title={t('Unable to post tasks')}
      text={t('Your profile is set to Task Doer. Change it to Task Creator or Both to post tasks.')}
      action={
        <>
          <ButtonLink to="/profile#type">{t('Go to Profile Settings')}</ButtonLink>
          <ButtonLink to="/browse" variant="secondary">
            {t('Browse Tasks Instead')}
          </ButtonLink>
        </>
      }
    />
  );
}

interface OnePostProps {
  storedAs: string;
  resend: RefusedPost | null;
  onWrite: () => void;
}

function OnePost({ storedAs, resend, onWrite }: OnePostProps) {
  const draft = useDraft<PostDraft>(storedAs);
  const drafts = useOtherDrafts(storedAs);
  const loaded = usePostStart(draft, resend);
  const [params] = useSearchParams();
  // Held, so that nothing that syncs later takes the form away from under the user.
  const [start, setStart] = useState<PostStart>();
  if (loaded && !start) setStart(loaded);
  if (!draft || !drafts || !start) return <SkeletonList count={1} />;
  // A second tap on a defect goes on with the draft that the first one began.
  const entryId = start.from === 'defect' && !params.has('draft') && start.values.defect?.entryId;
  const begun = entryId && drafts.find(({ values }) => values.defect?.entryId === entryId);
  if (begun) return <Redirect to={begun.path} />;
  return (
    <div className="flex flex-col gap-4">
      <DraftList drafts={drafts} folded={start.from !== 'blank'} />
      <PostTaskForm {...{ start, draft, resend, onWrite }} />
    </div>
  );
}

/** Moving to another draft keeps the path, so the shell does not treat it as a new page. */
function useTopOnChange(key: string) {
  const shown = useRef(key);
  useEffect(() => {
    if (shown.current === key) return;
    shown.current = key;
    document.querySelector('h1')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [key]);
}

export function PostTaskPage() {
  const me = useMe();
  const entry = useResend();
  const current = useCurrentDraft();
  const resend = entry?.name === 'task.post' || entry?.name === 'task.postBatch' ? entry : null;
  const key = draftKey(current.key, resend);
  useTopOnChange(key);
  return (
    <Page title={t('Post a New Task')} subtitle={t('Say what you need, and by when.')} width="medium">
      {mayPost(me) ? (
        entry !== undefined && <OnePost key={key} storedAs={key} resend={resend} onWrite={current.pin} />
      ) : (
        <UnableToPost />
      )}
    </Page>
  );
}
