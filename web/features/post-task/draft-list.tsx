import { LockKeyhole, Trash2 } from 'lucide-react';
import { postedLabel } from '../../domain/time/time-labels';
import { deleteDraft } from '../../replica/drafts/drafts';
import { useNow, useSession } from '../../session/session';
import { Badge } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { Disclosure } from '../../ui/disclosure';
import { Link } from '../../ui/link';
import { ConfirmDialog } from '../../ui/overlays/form-dialog';
import { toast } from '../../ui/overlays/toast';
import { useDialog } from '../../ui/overlays/use-dialog';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { startsPrivate } from './post-values';
import type { TaskDraft } from './use-drafts';

/** More than this would push the form off a phone's screen. */
const MOST_UNFOLDED = 3;

const titleOf = ({ values }: TaskDraft) => values.title.trim() || t('Untitled task');

function DraftRow({ draft, onDelete }: { draft: TaskDraft; onDelete: () => void }) {
  // A draft is stamped by this device's clock.
  const now = useNow() - (useSession().meta?.clockOffset ?? 0);
  const photos = draft.values.imageIds.length;
  const details = [
    termName('category', draft.values.category),
    photos && t('{count, plural, one {# photo} other {# photos}}', { count: photos }),
    postedLabel(draft.savedAt, now),
  ];
  return (
    <li className="flex items-center gap-2">
      <Link to={draft.path} className="group min-w-0 flex-1 rounded-lg py-2.5">
        <span dir="auto" className="line-clamp-2 w-fit font-semibold text-brand group-hover:underline">
          {titleOf(draft)}
        </span>
        <span className="flex flex-wrap items-center gap-x-2 text-sm text-muted">
          {details.filter(Boolean).join(' · ')}
          {startsPrivate(draft.values) && <Badge icon={LockKeyhole}>{t('task::Private')}</Badge>}
        </span>
      </Link>
      <IconButton
        icon={Trash2}
        label={t('Delete draft: {title}', { title: titleOf(draft) })}
        className="-me-3"
        onClick={onDelete}
      />
    </li>
  );
}

export function DraftList({ drafts, folded }: { drafts: TaskDraft[]; folded: boolean }) {
  const { replica } = useSession();
  const { shown, control, show } = useDialog<TaskDraft>();

  function remove({ key }: TaskDraft) {
    deleteDraft(replica, key).then(control.onClose, () =>
      toast({ title: t('Failed to delete draft'), tone: 'danger' }),
    );
  }

  return (
    <>
      {drafts.length > 0 && (
        <Card as="section" aria-label={t('Drafts')} flush className="px-4 py-1 sm:px-6">
          <Disclosure
            title={t('Drafts')}
            summary={t('drafts::{count, plural, other {# on this device}}', { count: drafts.length })}
            open={!folded && drafts.length <= MOST_UNFOLDED}
          >
            <ul className="-mb-2 divide-y border-t">
              {drafts.map((draft) => (
                <DraftRow key={draft.key} draft={draft} onDelete={() => show(draft)} />
              ))}
            </ul>
          </Disclosure>
        </Card>
      )}
      {shown && (
        <ConfirmDialog
          {...control}
          danger
          onSubmit={() => remove(shown.subject)}
          title={t('Delete this draft?')}
          description={rich('“{title}” will be removed from this device for good.', {
            title: <bdi>{titleOf(shown.subject)}</bdi>,
          })}
          submitLabel={t('Delete')}
          cancelLabel={t('draft::Keep It')}
        />
      )}
    </>
  );
}
