import { alertFields } from '../../../shared/domain/alert-settings/inputs';
import { USER_TYPE_NAMES, USER_TYPES } from '../../../shared/domain/people/profile';
import type { InputOf } from '../../../shared/registry/mutations';
import type { Descriptors } from '../../mutations/descriptor';
import { typedDollars, typedList, typedPercent, typedPhotos, type Typed } from '../../mutations/typed-text';
import type { NotSentEntry } from '../../replica/replica';
import { t } from '../../words/t';
import { checkProfile } from './check-profile';
import { concerns } from './use-profile-work';

function typedProfile(input: InputOf<'profile.edit'>): Typed {
  const type = USER_TYPES.find(input.userType ?? '');
  return {
    'First name': input.firstName,
    'Last name': input.lastName,
    'Profile type': type && USER_TYPE_NAMES[type],
    Location: input.location,
    Phone: input.phone,
    'Profile visibility': input.profilePrivacy,
    'Phone visibility': input.phonePrivacy,
    ...typedList(t('Payment methods'), input.preferredPaymentMethods, input.lists?.preferredPaymentMethods),
    'Payment terms': input.paymentTerms,
    Deposit: typedPercent(input.depositPercentage),
    Services: (input.serviceChanges ?? input.services)
      ?.map(({ category, rate, experience, description, ...change }) =>
        [category, 'removed' in change && 'removed', typedDollars(rate), experience, description]
          .filter(Boolean)
          .join(', '),
      )
      .join('\n'),
    ...typedList(t('Alert categories'), input.alertCategories, input.lists?.alertCategories),
    ...typedList(t('Alert keywords'), input.alertKeywords, input.lists?.alertKeywords),
    'Minimum budget': input.minBudget,
    'Maximum budget': input.maxBudget,
    Radius: input.notificationRadius,
    ...typedList(t('Availability'), input.availability, input.lists?.availability),
    ...typedList(t('Qualifications'), input.qualifications, input.lists?.qualifications),
    Picture: input.pictureId !== undefined && (input.pictureId ? t('New') : t('Removed')),
    ...typedPhotos(t('Portfolio photos'), input.portfolioIds, input.lists?.portfolioIds),
  };
}

const SAVED_AT_ONCE = ['userType', 'pictureId', 'portfolioIds'];

function profileForm(entry: NotSentEntry) {
  if (concerns(entry, SAVED_AT_ONCE)) return null;
  if (concerns(entry, Object.keys(alertFields))) return `/notifications?tab=preferences&resend=${entry.n}`;
  return `/profile?tab=${concerns(entry, ['profilePrivacy', 'phonePrivacy']) ? 'settings' : 'doer'}&resend=${entry.n}`;
}

export const PEOPLE_DESCRIPTORS = {
  'profile.edit': {
    label: 'Profile change',
    sent: 'Profile updated',
    failed: 'Failed to update profile',
    failedAbout: new Map([
      ['Privacy settings', 'Failed to update privacy settings'],
      ['Notification preferences', 'Failed to save notification preferences'],
      ['Profile type', 'Failed to update profile type. Please try again.'],
    ]),
    typed: typedProfile,
    check: checkProfile,
    form: { path: profileForm },
  },
  'person.block': {
    label: 'Blocking',
    sent: { title: 'Blocked', description: 'No messages, bids or invitations pass either way.' },
    failed: 'Failed to block',
  },
  'person.unblock': { label: 'Unblocking', sent: 'Unblocked', failed: 'Failed to unblock' },
  'person.favourite': {
    label: 'Adding a favourite',
    sent: 'Added to favourites',
    failed: 'Failed to add favourite',
  },
  'person.unfavourite': {
    label: 'Removing a favourite',
    sent: 'Removed from favourites',
    failed: 'Failed to remove favourite',
  },
} satisfies Partial<Descriptors>;
