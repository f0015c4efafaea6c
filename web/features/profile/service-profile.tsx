import { AVAILABILITY, QUALIFICATIONS } from '../../../shared/domain/people/services';
import { ProfileFormCard } from '../../domain/people/profile-form-card';
import { ServiceRows } from '../../domain/people/service-rows';
import { useMe } from '../../session/session';
import { ChipGroup } from '../../ui/chip-group';
import { isComplete, serviceProfileValues } from './service-values';

export function ServiceProfile() {
  return (
    <ProfileFormCard
      about="Service profile"
      saved={serviceProfileValues(useMe())}
      title="Service profile"
      description="What task creators see when they browse doers."
      saveLabel="Save Services"
      incomplete={({ services }) => !isComplete(services) && 'Each service needs a category and a rate.'}
    >
      {(form) => (
        <>
          {' '}
          <ServiceRows form={form} />
          <ChipGroup<string>
            label="Availability"
            options={AVAILABILITY.labels}
            {...form.field('availability')}
          />
          <ChipGroup<string>
            label="Qualifications"
            hint="Self-declared: shown as your own statement, not as verified."
            options={QUALIFICATIONS.labels}
            {...form.field('qualifications')}
          />
        </>
      )}
    </ProfileFormCard>
  );
}
