import { UserPlus } from 'lucide-react';
import { mayPost } from '../../../shared/domain/people/person';
import type { TeamAnswer, TeamInvitationAnswer } from '../../../shared/domain/teams/answers';
import { PasswordAgain } from '../../domain/accounts/password-again';
import { momentLabel } from '../../domain/time/date-labels';
import { RequestDialog } from '../../forms/request-dialog';
import { browserFetch } from '../../http/http';
import { request } from '../../queries/rest';
import { fetchAgain, useFetched } from '../../queries/use-fetched';
import { useAccount } from '../../session/account';
import { useMe, useNow } from '../../session/session';
import { refreshAccount } from '../../sync/account';
import { CopyableLink } from '../../ui/copyable-link';
import { TextField } from '../../ui/fields/text-field';
import { Fold } from '../../ui/fold';
import { DialogButton } from '../../ui/overlays/dialog-button';
import type { DialogControl } from '../../ui/overlays/use-dialog';
import { listOf } from '../../words/lists';
import { t } from '../../words/t';
import { AccountRow } from './account-row';

type Seat = TeamAnswer['assistants'][number];

function InviteDialog(control: DialogControl) {
  return (
    <RequestDialog
      {...control}
      title={t('Invite an assistant')}
      description={t(
        'They will see the tasks that you post, the messages about those tasks, and your properties with their door codes.',
      )}
      submitLabel={t('Make the Link')}
      cancelLabel={t('Cancel')}
      start={{ name: '', password: '' }}
      send={(typed) =>
        request<TeamInvitationAnswer>('POST', '/api/team/invitations', typed).finally(fetchAgain)
      }
      outcome={({ url }) => ({
        content: (
          <CopyableLink
            label={t('Link for your assistant')}
            url={url}
            hint={t('Send it to them yourself. It works once, for 7 days, and is not shown again.')}
          />
        ),
      })}
    >
      {({ field }) => (
        <>
          <TextField label={t('Their name')} autoComplete="off" {...field('name')} />
          <PasswordAgain
            hint={t('We ask again because this lets someone into your account.')}
            {...field('password')}
          />
        </>
      )}
    </RequestDialog>
  );
}

interface SeatRowProps {
  seat: Seat;
  text: string;
  action: string;
  /** What ending it does. */
  effect: string;
}

function SeatRow({ seat, text, action, effect }: SeatRowProps) {
  const { device } = useAccount();
  function onDone() {
    fetchAgain();
    // Failing that, the next start learns of it.
    refreshAccount(device, browserFetch).catch(() => undefined);
  }
  return (
    <AccountRow title={seat.name} text={text}>
      <DialogButton label={action}>
        {(control) => (
          <RequestDialog
            {...control}
            title={seat.name}
            description={effect}
            submitLabel={action}
            cancelLabel={t('Cancel')}
            send={() => request('DELETE', `/api/team/${seat.id}`)}
            onDone={onDone}
          />
        )}
      </DialogButton>
    </AccountRow>
  );
}

export function TeamFold() {
  const [me, now] = [useMe(), useNow()];
  const { data: team } = useFetched<TeamAnswer>('/api/team');
  if (!team || !(mayPost(me) || team.assistants.length || team.owners.length)) return null;
  return (
    <Fold
      id="team"
      value={listOf([...team.assistants, ...team.owners].map(({ name }) => name)) || t('No assistants')}
      title={t('Team')}
      description={t(
        'An assistant posts, hires, messages and confirms for you, with their own login. Only you change payment details, the team or the account.',
      )}
    >
      <p className="text-sm text-muted">
        {t(
          'They see the tasks that you post, with their bids, messages, reports and payments, and your properties with their access notes. They never see your other messages, or your work as a doer.',
        )}
      </p>
      <ul aria-label={t('Team')} className="empty:hidden">
        {team.assistants.map((seat) =>
          seat.expiresAt ? (
            <SeatRow
              key={seat.id}
              seat={seat}
              text={t('Invited. The link works until {date}.', {
                date: momentLabel(Date.parse(seat.expiresAt), now),
              })}
              action={t('Revoke')}
              effect={t('The link will stop working.')}
            />
          ) : (
            <SeatRow
              key={seat.id}
              seat={seat}
              text={t('Your assistant')}
              action={t('Remove')}
              effect={t(
                'Your data leaves their devices as soon as each connects, and work that they have not yet sent is refused. Your unused links for contractors stop working, so send new ones.',
              )}
            />
          ),
        )}
        {team.owners.map((seat) => (
          <SeatRow
            key={seat.id}
            seat={seat}
            text={t('You are their assistant')}
            action={t('Leave the Team')}
            effect={t(
              'Their data leaves your devices, and work that you have not yet sent is refused. Their unused links for contractors stop working.',
            )}
          />
        ))}
      </ul>
      {mayPost(me) && (
        <div>
          <DialogButton icon={UserPlus} label={t('Invite an Assistant')}>
            {(control) => <InviteDialog {...control} />}
          </DialogButton>
        </div>
      )}
    </Fold>
  );
}
