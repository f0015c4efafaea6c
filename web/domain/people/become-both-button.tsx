import { ABOUT } from '../../mutations/about';
import { Button } from '../../ui/button';
import { useAct } from '../../mutations/use-send';
import { t } from '../../words/t';
import { USER_TYPE_NAMES } from './profile-words';

/** Lifts the limit of a user's type without taking away what they can do now. */
export function BecomeBothButton() {
  const act = useAct();
  return (
    <Button
      onClick={() =>
        void act({ name: 'profile.edit', input: { userType: 'both' } }, { about: ABOUT.userType.id })
      }
    >
      {t('Switch to {profileType}', { profileType: t(USER_TYPE_NAMES.both) })}
    </Button>
  );
}
