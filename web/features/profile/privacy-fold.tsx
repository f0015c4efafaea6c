import { Eye, EyeOff, Lock, Phone, ShieldCheck } from 'lucide-react';
import type { Profile } from '../../../shared/domain/people/profile';
import { ProfileFormFold } from '../../domain/people/profile-form-fold';
import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { ChoiceCards, type CardOption } from '../../ui/fields/choice-cards';
import { t } from '../../words/t';
import { termName } from '../../words/terms';

const profileChoices = (): CardOption<Profile['profilePrivacy']>[] => [
  {
    value: 'public',
    label: t('visibility::Public'),
    icon: Eye,
    description: t('Any member can find you and see your profile.'),
  },
  {
    value: 'limited',
    label: t('visibility::Limited'),
    icon: ShieldCheck,
    description: t('Only verified creators find you, and they see just your name and rating.'),
  },
  {
    value: 'private',
    label: t('visibility::Private'),
    icon: EyeOff,
    description: t('Nobody finds you by browsing. Messaging still works.'),
  },
];

const phoneChoices = (): CardOption<Profile['phonePrivacy']>[] => [
  {
    value: 'public',
    label: t('visibility::Public'),
    icon: Phone,
    description: t('Shown on your profile while that is public.'),
  },
  {
    value: 'private',
    label: t('visibility::Private'),
    icon: Lock,
    description: t('Hidden from other members.'),
  },
];

export function PrivacyFold() {
  const { profilePrivacy, phonePrivacy, published } = useMe();
  return (
    <ProfileFormFold
      about={ABOUT.privacy.id}
      saved={{ profilePrivacy, phonePrivacy }}
      title={t('Privacy')}
      value={t('Profile: {profile} · Phone: {phone}', {
        profile: termName('privacy', profilePrivacy),
        phone: termName('privacy', phonePrivacy),
      })}
      description={t('Your name and rating always show on your own tasks, bids and messages.')}
      saveLabel={t('Save Privacy Settings')}
    >
      {(form) => (
        <>
          <ChoiceCards
            label={t('Profile visibility')}
            hint={published && t('Limited or Private also unpublishes your public page.')}
            options={profileChoices()}
            {...form.field('profilePrivacy')}
          />
          <ChoiceCards
            label={t('Phone visibility')}
            options={phoneChoices()}
            {...form.field('phonePrivacy')}
          />
        </>
      )}
    </ProfileFormFold>
  );
}
