import type { UserType } from '../../../shared/domain/people/profile';
import type { Provider, Verification } from '../../../shared/domain/people/verification';
import { msg, type Message } from '../../../shared/values/words/message';

export const USER_TYPE_NAMES: Record<UserType, Message> = {
  creator: msg('Task Creator'),
  doer: msg('Task Doer'),
  both: msg('Creator & Doer'),
};

export const PROVIDER_NAMES: Record<Provider, Message> = {
  checkr: msg('Checkr'),
  other_service: msg('Another background check service'),
  manual: msg('Manual review of my documents'),
};

export const VERIFICATION_STATUS_NAMES: Record<Verification['verificationStatus'], Message> = {
  none: msg('verification::Not started'),
  pending: msg('verification::Under review'),
  approved: msg('verification::Verified'),
  rejected: msg('verification::Rejected'),
};
