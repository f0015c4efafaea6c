import { Ban, Flag, UserRound } from 'lucide-react';
import { Suspense } from 'react';
import { hasBlocked } from '../../../shared/domain/people/person';
import { ConfirmWorkDialog } from '../../mutations/confirm-work';
import { useAccount } from '../../session/account';
import { useMe } from '../../session/session';
import { Menu, MenuItem } from '../../ui/overlays/menu';
import { useDialog } from '../../ui/overlays/use-dialog';
import { t } from '../../words/t';
import { profilePath } from '../people/profile-path';
import { ReportDialog } from './lazy-dialogs';

interface PersonMenuProps {
  personId: string;
  name: string;
  withProfile?: boolean;
}

export function PersonMenu({ personId, name, withProfile }: PersonMenuProps) {
  const me = useMe();
  const { actingFor } = useAccount();
  const { shown, control, show } = useDialog<'report' | 'block'>();
  if (personId === me.id || (actingFor && !withProfile)) return null;
  return (
    <>
      <Menu label={t('More options')}>
        {withProfile && (
          <MenuItem icon={UserRound} to={profilePath(personId)}>
            {t('View Profile')}
          </MenuItem>
        )}
        {!actingFor && (
          <MenuItem icon={Flag} onClick={() => show('report')}>
            {t('Report This Person')}
          </MenuItem>
        )}
        {!actingFor && !hasBlocked(me, personId) && (
          <MenuItem icon={Ban} danger onClick={() => show('block')}>
            {t('Block This Person')}
          </MenuItem>
        )}
      </Menu>
      <Suspense>
        {shown?.subject === 'report' && (
          <ReportDialog key={shown.key} {...control} kind="person" targetId={personId} about={name} />
        )}
      </Suspense>
      {shown?.subject === 'block' && (
        <ConfirmWorkDialog
          key={shown.key}
          {...control}
          danger
          title={t('Block {name}?', { name })}
          description={t(
            'No messages, bids or invitations will pass either way, and your lists will leave them out. A job that you have already agreed on stays until one of you ends it.',
          )}
          submitLabel={t('verb::Block')}
          about={name}
          work={{ name: 'person.block', input: { personId } }}
        />
      )}
    </>
  );
}
