import { alertAddressOf, type AlertSettings } from '../../../shared/domain/alert-settings/settings';
import type { Profile } from '../../../shared/domain/people/profile';
import type { Services } from '../../sync/services';
import type { Step } from '../people/profile-steps';

type Change = (person: Profile) => Partial<AlertSettings & Pick<Profile, 'email' | 'pendingEmail'>> | false;

export const changingAlerts = ({ clock }: Services, change: Change): Step => ({
  decide: (batch, userId) =>
    batch.update('profiles', userId, (before) => {
      const changed = before.status !== 'deleted' && change(before);
      return changed && { ...changed, updatedAt: clock() };
    }),
});

// A profile remembers one confirmed and one bounced address, so news of any but the alert address is dropped.

export const confirming = (services: Services, address: string | null | undefined) =>
  changingAlerts(
    services,
    (person) => address === alertAddressOf(person) && { confirmedEmail: address, bouncedEmail: '' },
  );

export const markingBounced = (services: Services, address: string) =>
  changingAlerts(services, (person) => address === alertAddressOf(person) && { bouncedEmail: address });
