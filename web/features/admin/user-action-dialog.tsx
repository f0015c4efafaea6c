import { useState } from 'react';
import type { BatchOperation, NamedAccount } from '../../../shared/domain/admin/answers';
import { MAX_SCORE, USER_ACTIONS, type UserActionName } from '../../../shared/domain/admin/user-actions';
import { LIMITS } from '../../../shared/values/input/limits';
import { isRefused, refuse } from '../../../shared/values/refusals/refusal';
import { useForm } from '../../forms/use-form';
import { counted } from '../../ui/counted';
import { TextArea } from '../../ui/text-area';
import { TextField } from '../../ui/text-field';
import { toast } from '../../ui/toast';
import type { DialogControl } from '../../ui/use-dialog';
import { ActionDialog } from './action-dialog';
import { ACTION_WORDS } from './action-words';
import { BatchResults } from './batch-results';
import { useAdminPost } from './use-admin-post';

export interface UserAction {
  action: UserActionName;
  /** A report's author has no revision, and can only be suspended. */
  users: (NamedAccount & { revision?: string })[];
}

interface UserActionDialogProps extends UserAction, DialogControl {
  /** Also after a refusal, which often means that the list is out of date. */
  onAnswered: () => void;
}

export function UserActionDialog({ action, users, onAnswered, ...control }: UserActionDialogProps) {
  const post = useAdminPost();
  const form = useForm({ reason: '', chekrScore: '' });
  const [batch, setBatch] = useState<BatchOperation>();
  const { label, ask, did, effect, reasonHint, danger } = ACTION_WORDS[action];
  const only = users.length === 1 ? users[0] : undefined;
  const whom = only?.fullName ?? counted(users.length, 'user');

  async function send(parameters: object) {
    const targetUsers = users.map(({ id }) => id);
    const seen = Object.fromEntries(users.map(({ id, revision }) => [id, revision]));
    const answer = await post<BatchOperation>('batch', { type: action, targetUsers, parameters, seen });
    if (isRefused(answer)) return answer;
    onAnswered();
    const obstacle = answer.results[0]?.message;
    if (!only) setBatch(answer);
    else if (obstacle) return refuse('conflict', obstacle);
    else {
      toast({ tone: 'success', title: `${did} ${whom}` });
      control.onClose();
    }
    return answer;
  }

  return (
    <ActionDialog
      {...control}
      {...{ label, danger, form }}
      title={batch ? `${label}: results` : `${ask} ${whom}?`}
      description={effect}
      onSubmit={() => void form.submit(send)}
      outcome={batch && <BatchResults batch={batch} users={users} />}
    >
      {USER_ACTIONS[action].needsReason && (
        <TextArea label="Reason" hint={reasonHint} maxLength={LIMITS.reason} {...form.field('reason')} />
      )}
      {action === 'approve-verification' && only && (
        <TextField
          label="Background check score"
          optional
          hint={`From 0 to ${MAX_SCORE}. It is shown beside their badge.`}
          inputMode="numeric"
          autoComplete="off"
          {...form.field('chekrScore')}
        />
      )}
    </ActionDialog>
  );
}
