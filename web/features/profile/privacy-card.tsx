import { Eye, EyeOff, Lock, Phone, ShieldCheck } from 'lucide-react';
import type { Profile } from '../../../shared/domain/people/profile';
import { ProfileFormCard } from '../../domain/people/profile-form-card';
import { useMe } from '../../session/session';
import { ChoiceCards, type CardOption } from '../../ui/choice-cards';
import { t } from '../../words/t';

const PROFILE: CardOption<Profile['profilePrivacy']>[] = [
  {
    value: 'public',
    label: 'Public',
    icon: Eye,
    description: 'Any member can find you and see your profile.',
  },
  {
    value: 'limited',
    label: 'Limited',
    icon: ShieldCheck,
    description: 'Only verified creators find you, and they see just your name and rating.',
  },
  {
    value: 'private',
    label: 'Private',
    icon: EyeOff,
    description: 'Nobody finds you by browsing. Messaging still works.',
  },
];

const PHONE: CardOption<Profile['phonePrivacy']>[] = [
  {
    value: 'public',
    label: 'Public',
    icon: Phone,
    description: 'Shown on your profile while that is public.',
  },
  { value: 'private', label: 'Private', icon: Lock, description: 'Hidden from other members.' },
];

export function PrivacyCard() {
  const { profilePrivacy, phonePrivacy } = useMe();
  return (
    <ProfileFormCard
      about={t('Privacy settings')}
      saved={{ profilePrivacy, phonePrivacy }}
      title={t('Privacy')}
      description={t('Your name and rating always show on your own tasks, bids and messages.')}
      saveLabel={t('Save Privacy Settings')}
    >
      {(form) => (
        <>
          {' '}
          <ChoiceCards label={t('Profile visibility')} options={PROFILE} {...form.field('profilePrivacy')} />
          <ChoiceCards label={t('Phone visibility')} options={PHONE} {...form.field('phonePrivacy')} />
        </>
      )}
    </ProfileFormCard>
  );
}
