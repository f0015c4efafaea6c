import type { BatchOperation, NamedAccount } from '../../../shared/domain/admin/answers';
import { MAX_SCORE, USER_ACTIONS, type UserActionName } from '../../../shared/domain/admin/user-actions';
import { LIMITS } from '../../../shared/values/input/limits';
import { isRefused, refuse, type Refused } from '../../../shared/values/refusals/refusal';
import { RequestDialog } from '../../forms/request-dialog';
import { Badge } from '../../ui/badge';
import { TextArea, TextField } from '../../ui/fields/text-field';
import { Notice } from '../../ui/notice';
import { toastSuccess } from '../../ui/overlays/toast';
import { useDialog, type DialogControl } from '../../ui/overlays/use-dialog';
import { shownName } from '../../words/names';
import { t } from '../../words/t';
import { ACTION_WORDS } from './action-words';
import { adminChange } from './admin-change';

function BatchResults({ batch: { results }, users }: { batch: BatchOperation; users: NamedAccount[] }) {
  const done = results.filter(({ ok }) => ok).length;
  return (
    <>
      <Notice
        tone={done === results.length ? 'success' : 'warning'}
        title={t('Changed {done} of {count, plural, one {# user} other {# users}}', {
          done,
          count: results.length,
        })}
      />
      <ul aria-label={t('Results')} tabIndex={0} className="divide-y rounded-lg">
        {results.map(({ userId, ok, message }) => (
          <li key={userId} className="flex items-start justify-between gap-3 py-2.5">
            <div>
              <bdi className="font-semibold">{users.find(({ id }) => id === userId)?.fullName}</bdi>
              {message && <p className="text-sm text-muted">{message}</p>}
            </div>
            <Badge tone={ok ? 'success' : 'warning'} className="shrink-0">
              {ok ? t('Done') : t('Skipped')}
            </Badge>
          </li>
        ))}
      </ul>
    </>
  );
}

export interface UserAction {
  action: UserActionName;
  /** A report's author has no revision, and can only be suspended. */
  users: (NamedAccount & { revision?: string })[];
}

function UserActionDialog({
  action,
  users,
  onAnswered,
  ...control
}: UserAction & DialogControl & { onAnswered?: () => void }) {
  const { label, ask, did, effect, reasonHint, danger } = ACTION_WORDS[action];
  const only = users.length === 1 ? users[0] : undefined;
  const whom =
    (only ? shownName(only.fullName) : undefined) ??
    t('{count, plural, one {# user} other {# users}}', { count: users.length });

  async function send(parameters: object): Promise<BatchOperation | Refused> {
    const targetUsers = users.map(({ id }) => id);
    const seen = Object.fromEntries(users.map(({ id, revision }) => [id, revision]));
    const answer = await adminChange<BatchOperation>('batch', {
      type: action,
      targetUsers,
      parameters,
      seen,
    });
    if (isRefused(answer)) return answer;
    onAnswered?.();
    const obstacle = only && answer.results[0]?.message;
    return obstacle ? refuse('conflict', obstacle) : answer;
  }

  return (
    <RequestDialog
      {...control}
      danger={danger}
      submitLabel={t(label)}
      title={t(ask, { whom })}
      description={t(effect)}
      start={{ reason: '', chekrScore: '' }}
      send={send}
      outcome={(batch) =>
        !only && {
          title: t('{action}: results', { action: t(label) }),
          content: <BatchResults batch={batch} users={users} />,
        }
      }
      onDone={() => toastSuccess(t(did, { whom }))}
    >
      {(form) => (
        <>
          {USER_ACTIONS[action].needsReason && (
            <TextArea
              label={t('Reason')}
              hint={reasonHint && t(reasonHint)}
              maxLength={LIMITS.reason}
              {...form.field('reason')}
            />
          )}
          {action === 'approve-verification' && only && (
            <TextField
              label={t('Background check score')}
              optional
              hint={t('From 0 to {most}. It is shown beside their badge.', { most: MAX_SCORE })}
              inputMode="numeric"
              autoComplete="off"
              {...form.field('chekrScore')}
            />
          )}
        </>
      )}
    </RequestDialog>
  );
}

/** Render `dialog` outside the list, which comes and goes as it loads. */
export function useUserAction(onAnswered?: () => void) {
  const { shown, control, show } = useDialog<UserAction>();
  const dialog = shown && (
    <UserActionDialog key={shown.key} {...shown.subject} {...control} onAnswered={onAnswered} />
  );
  return { ask: show, dialog };
}
