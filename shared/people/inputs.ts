import * as z from 'zod/mini';
import { alertFields } from '../alerts/inputs';
import { fileIds } from '../files/attach';
import { FILE_LIMITS } from '../files/limits';
import { choice, optionalChoice } from '../input/choice';
import { id } from '../input/id';
import { orElse, reading } from '../input/reading';
import { flag, line, listOf, paragraphs, textValue } from '../input/text';
import { timeZone } from '../input/time-zone';
import { LIMITS } from '../model/limits';
import { depositPercentage, hourlyRate, paymentMethods, paymentTerms } from '../money/inputs';
import { CATEGORIES } from '../tasks/categories';
import { firstName, lastName } from './credentials';
import { parsePhone } from './phone';
import { PHONE_PRIVACIES, PROFILE_PRIVACIES, USER_TYPES } from './profile';
import { AVAILABILITY, EXPERIENCE, QUALIFICATIONS } from './services';

export const qualifications = listOf(
  'Qualifications',
  choice('A qualification', QUALIFICATIONS),
  LIMITS.listLength,
);

const service = z.object(
  {
    category: choice('Category', CATEGORIES),
    rate: hourlyRate,
    experience: orElse(optionalChoice('Experience', EXPERIENCE), ''),
    description: orElse(paragraphs('Description', { max: LIMITS.serviceDescription, optional: true }), ''),
  },
  { error: 'Each service needs a category and a rate.' },
);

export const profileFields = z.object({
  firstName,
  lastName,
  userType: choice('Profile type', USER_TYPES),
  location: line('Location', { max: LIMITS.location, optional: true }),
  phone: orElse(reading(textValue('Phone'), parsePhone), ''),
  timeZone,
  onboarded: flag('onboarded'),
  profilePrivacy: choice('Profile visibility', PROFILE_PRIVACIES),
  phonePrivacy: choice('Phone visibility', PHONE_PRIVACIES),
  pictureId: z.nullable(id('The picture')),
  portfolioIds: fileIds('A portfolio', FILE_LIMITS.perPortfolio),
  preferredPaymentMethods: orElse(paymentMethods, []),
  paymentTerms: orElse(paymentTerms, ''),
  depositPercentage: orElse(depositPercentage, 0),
  services: z
    .array(service, { error: 'Services must be a list.' })
    .check(
      z.minLength(1, 'Keep at least one service.'),
      z.maxLength(LIMITS.services, `A profile can list at most ${LIMITS.services} services.`),
    ),
  availability: orElse(listOf('Availability', choice('Availability', AVAILABILITY), LIMITS.listLength), []),
  qualifications: orElse(qualifications, []),
  ...alertFields,
});
