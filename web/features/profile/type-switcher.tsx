import { clsx } from 'clsx';
import type { UserType } from '../../../shared/domain/people/profile';
import { USER_TYPE_NAMES } from '../../domain/people/profile-words';
import { useWaitingOn } from '../../domain/people/use-profile-work';
import { userTypeChoices } from '../../domain/people/user-type-choices';
import { ABOUT } from '../../mutations/about';
import { useAct } from '../../mutations/use-send';
import { WaitingBadge } from '../../mutations/waiting-badge';
import { useMe } from '../../session/session';
import { Radios } from '../../ui/fields/radios';
import { Fold } from '../../ui/fold';
import { choiceClasses, coverClasses } from '../../ui/look/control-classes';
import { t } from '../../words/t';

const tileClasses =
  'flex flex-col items-center justify-center gap-x-2 gap-y-1 rounded-control px-0.5 py-2.5 text-center text-xs font-semibold has-checked:text-brand has-checked:ring-1 sm:min-h-12 sm:flex-row sm:text-base';

export function TypeSwitcher() {
  const me = useMe();
  const act = useAct();
  const waiting = useWaitingOn(['userType']);
  const choose = (userType: UserType) =>
    act({ name: 'profile.edit', input: { userType } }, { about: ABOUT.userType.id });

  return (
    <Fold
      id="type"
      title={t('Profile type')}
      value={t(USER_TYPE_NAMES[me.userType])}
      status={waiting && <WaitingBadge />}
    >
      <Radios<UserType>
        value={me.userType}
        onChange={(userType) => void choose(userType)}
        layout="grid grid-cols-[repeat(auto-fit,minmax(4.75rem,1fr))] gap-2"
        label={t('Profile type')}
        hideLabel
        hint={t('Creators post tasks, and doers bid on them. Switching leaves work under way as it is.')}
      >
        {(inputOf) =>
          userTypeChoices().map(({ value, label, icon: Icon }) => (
            <label key={value} className={clsx(choiceClasses, tileClasses)}>
              <input {...inputOf(value)} className={coverClasses} />
              {Icon && <Icon aria-hidden className="size-5" />}
              {label}
            </label>
          ))
        }
      </Radios>
    </Fold>
  );
}
