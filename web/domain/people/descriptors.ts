import { alertFields } from '../../../shared/domain/alert-settings/inputs';
import { BUSINESS_CARD_ID, BUSINESS_FIELDS } from '../../../shared/domain/people/business';
import { USER_TYPES } from '../../../shared/domain/people/profile';
import type { InputOf } from '../../../shared/registry/mutations';
import { msg } from '../../../shared/values/words/message';
import { ABOUT } from '../../mutations/about';
import type { Descriptors } from '../../mutations/descriptor';
import {
  typedDollars,
  typedList,
  typedPaymentMethods,
  typedPercent,
  typedPhotos,
  type Typed,
} from '../../mutations/typed-text';
import type { NotSentEntry } from '../../replica/replica';
import { t } from '../../words/t';
import { termName } from '../../words/terms';
import { checkProfile } from './check-profile';
import { USER_TYPE_NAMES } from './profile-words';
import { concerns } from './use-profile-work';

function typedProfile(input: InputOf<'profile.edit'>): Typed {
  const type = USER_TYPES.find(input.userType ?? '');
  return {
    [t('First name')]: input.firstName,
    [t('Last name')]: input.lastName,
    [t('Profile type')]: type && t(USER_TYPE_NAMES[type]),
    [t('Location')]: termName('place', input.location),
    [t('Phone')]: input.phone,
    [t('Profile visibility')]: termName('privacy', input.profilePrivacy),
    [t('Phone visibility')]: termName('privacy', input.phonePrivacy),
    ...typedPaymentMethods(input),
    [t('Payment terms')]: input.paymentTerms,
    [t('noun::Deposit')]: typedPercent(input.depositPercentage),
    [t('Business name')]: input.businessName,
    [t('About you')]: input.bio,
    [t('Business address')]: input.businessAddress,
    [t('Name of the tax')]: input.taxLabel,
    [t('Tax rate')]: typedPercent(input.taxRate),
    [t('Services')]: (input.serviceChanges ?? input.services)
      ?.map(({ category, rate, experience, description, ...change }) =>
        [
          termName('category', category),
          'removed' in change && t('service::removed'),
          typedDollars(rate),
          termName('experience', experience),
          description,
        ]
          .filter(Boolean)
          .join(', '),
      )
      .join('\n'),
    ...typedList(
      [t('Alert categories'), t('Alert categories added'), t('Alert categories removed')],
      input.alertCategories,
      input.lists?.alertCategories,
      'category',
    ),
    ...typedList(
      [t('Alert keywords'), t('Alert keywords added'), t('Alert keywords removed')],
      input.alertKeywords,
      input.lists?.alertKeywords,
    ),
    [t('Minimum budget')]: input.minBudget,
    [t('Maximum budget')]: input.maxBudget,
    [t('Radius')]: input.notificationRadius,
    ...typedList(
      [t('Availability'), t('Availability added'), t('Availability removed')],
      input.availability,
      input.lists?.availability,
      'availability',
    ),
    ...typedList(
      [t('Qualifications'), t('Qualifications added'), t('Qualifications removed')],
      input.qualifications,
      input.lists?.qualifications,
      'qualification',
    ),
    ...typedList(
      [t('Languages spoken'), t('Languages added'), t('Languages removed')],
      input.languagesSpoken,
      input.lists?.languagesSpoken,
      'language',
    ),
    [t('Picture')]:
      input.pictureId !== undefined && (input.pictureId ? t('picture::New') : t('picture::Removed')),
    ...typedPhotos(
      [t('Portfolio photos'), t('Portfolio photos added'), t('Portfolio photos removed')],
      input.portfolioIds,
      input.lists?.portfolioIds,
    ),
  };
}

const SAVED_AT_ONCE = ['userType', 'pictureId', 'portfolioIds'];

const PAYMENT_FIELDS = ['preferredPaymentMethods', 'paymentTerms', 'depositPercentage'];

function profileForm(entry: NotSentEntry) {
  if (concerns(entry, SAVED_AT_ONCE)) return null;
  if (concerns(entry, Object.keys(BUSINESS_FIELDS)) && entry.about !== ABOUT.about.id)
    return `/settings?resend=${entry.n}#${BUSINESS_CARD_ID}`;
  if (concerns(entry, PAYMENT_FIELDS)) return `/settings?resend=${entry.n}#payment-preferences`;
  if (concerns(entry, Object.keys(alertFields))) return `/notifications?tab=preferences&resend=${entry.n}`;
  return `/profile?tab=${concerns(entry, ['profilePrivacy', 'phonePrivacy']) ? 'settings' : 'doer'}&resend=${entry.n}`;
}

export const PEOPLE_DESCRIPTORS = {
  'profile.edit': {
    label: msg('Profile change'),
    sent: msg('Profile updated'),
    failed: msg('Failed to update profile'),
    failedAbout: new Map([
      [ABOUT.privacy.id, msg('Failed to update privacy settings')],
      [ABOUT.notifications.id, msg('Failed to save notification preferences')],
      [ABOUT.userType.id, msg('Failed to update profile type. Please try again.')],
    ]),
    topics: Object.values(ABOUT),
    typed: typedProfile,
    check: checkProfile,
    form: { path: profileForm },
  },
  'person.block': {
    label: msg('Blocking'),
    sent: { title: msg('Blocked'), description: msg('No messages, bids or invitations pass either way.') },
    failed: msg('Failed to block'),
  },
  'person.unblock': { label: msg('Unblocking'), sent: msg('Unblocked'), failed: msg('Failed to unblock') },
  'person.favourite': {
    label: msg('Adding a favorite'),
    sent: msg('Added to favorites'),
    failed: msg('Failed to add favorite'),
  },
  'person.unfavourite': {
    label: msg('Removing a favorite'),
    sent: msg('Removed from favorites'),
    failed: msg('Failed to remove favorite'),
  },
} satisfies Partial<Descriptors>;
