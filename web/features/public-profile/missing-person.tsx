import { EyeOff, UserRoundX } from 'lucide-react';
import { ID_PATTERN } from '../../../shared/values/input/fields';
import { threadPath } from '../../domain/chat/thread-path';
import { BlockedNotice } from '../../domain/trust/blocked-notice';
import { PersonMenu } from '../../domain/trust/person-menu';
import { LookupFailure } from '../../queries/lookup-failure';
import { useLookup, type LookupState } from '../../queries/use-lookup';
import { useQuery } from '../../queries/use-query';
import { useAccount } from '../../session/account';
import { ButtonLink } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SkeletonList } from '../../ui/loading/skeleton';
import { Page } from '../../ui/page';
import { fullName } from '../../words/names';
import { t } from '../../words/t';

interface MissingPersonProps {
  id: string;
  lookup: LookupState;
}

function Reason({ id, lookup }: MissingPersonProps) {
  // Read again after the lookup, whose answer reaches the page a moment after the lookup ends.
  const absent = useQuery(async (replica) => !(await replica.rows('cards').get(id)), [id, lookup]);
  const naming = useLookup(absent && ID_PATTERN.test(id) ? { kind: 'name', id } : null);
  const { actingFor } = useAccount();
  const name = useQuery(
    async (replica) => {
      const row = await replica.rows('names').get(id);
      return row ? fullName(row.view) : null;
    },
    [id, naming],
  );
  if (!absent || name === undefined || naming === 'loading' || lookup === 'idle' || lookup === 'loading') {
    return <SkeletonList count={2} label={t('Loading profile...')} />;
  }
  if (lookup === 'done') {
    return name ? (
      <EmptyState
        icon={EyeOff}
        title={t('{name} keeps their profile private', { name })}
        action={
          <>
            {!actingFor && <ButtonLink to={threadPath(id)}>{t('verb::Message')}</ButtonLink>}
            <PersonMenu personId={id} name={name} />
          </>
        }
      />
    ) : (
      <EmptyState
        icon={UserRoundX}
        title={t('Profile not found.')}
        text={t('The link may be wrong, or the account is no longer active.')}
        action={<ButtonLink to="/browse-doers">{t('Browse Doers')}</ButtonLink>}
      />
    );
  }
  return <LookupFailure kind="profile" />;
}

export function MissingPerson(props: MissingPersonProps) {
  return (
    <Page title={t('Profile')}>
      <BlockedNotice personId={props.id} />
      <Reason {...props} />
    </Page>
  );
}
