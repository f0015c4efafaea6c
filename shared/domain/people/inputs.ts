import * as z from 'zod/mini';
import { choice, flag, id, line, listOf, orElse } from '../../values/input/fields';
import { LIMITS } from '../../values/input/limits';
import { depositPercentage, paymentMethods, paymentTerms } from '../../values/money/inputs';
import { timeZone } from '../../values/time/time-zone';
import { alertFields } from '../alert-settings/inputs';
import { fileIds } from '../files/attach';
import { FILE_LIMITS } from '../files/limits';
import { firstName, lastName } from './credentials';
import { PHONE_PRIVACIES, PROFILE_PRIVACIES, USER_TYPES } from './profile';
import { serviceList } from './service-changes';
import { AVAILABILITY, QUALIFICATIONS } from './services';

export const qualifications = listOf(
  'Qualifications',
  choice('A qualification', QUALIFICATIONS),
  LIMITS.listLength,
);

export const profileFields = z.object({
  firstName,
  lastName,
  userType: choice('Profile type', USER_TYPES),
  location: line('Location', { max: LIMITS.location, optional: true }),
  phone: orElse(line('Phone', { max: LIMITS.name, optional: true }), ''),
  timeZone,
  language: z.string().check(z.regex(/^[a-z]{2,3}$/, 'Language must be a code such as en or es.')),
  onboarded: flag('onboarded'),
  profilePrivacy: choice('Profile visibility', PROFILE_PRIVACIES),
  phonePrivacy: choice('Phone visibility', PHONE_PRIVACIES),
  pictureId: z.nullable(id('The picture')),
  portfolioIds: fileIds('A portfolio', FILE_LIMITS.perPortfolio),
  preferredPaymentMethods: orElse(paymentMethods, []),
  paymentTerms: orElse(paymentTerms, ''),
  depositPercentage: orElse(depositPercentage, 0),
  services: serviceList,
  availability: orElse(listOf('Availability', choice('Availability', AVAILABILITY), LIMITS.listLength), []),
  qualifications: orElse(qualifications, []),
  ...alertFields,
});
