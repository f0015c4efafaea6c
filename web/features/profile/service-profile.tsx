import { AVAILABILITY, QUALIFICATIONS } from '../../../shared/domain/people/services';
import { ProfileFormFold } from '../../domain/people/profile-form-fold';
import { ServiceRows } from '../../domain/people/service-rows';
import { ABOUT } from '../../mutations/about';
import { useMe } from '../../session/session';
import { ChipGroup } from '../../ui/fields/chip-group';
import { formatMoney } from '../../words/formats';
import { listOf } from '../../words/lists';
import { t } from '../../words/t';
import { choicesOf, termName } from '../../words/terms';
import { isComplete, serviceProfileValues } from './service-values';

export function ServiceProfile() {
  const me = useMe();
  const offered = me.services.map(
    ({ category, rate }) =>
      `${termName('category', category)} ${t('{rate} / hour', { rate: formatMoney(rate) })}`,
  );
  return (
    <ProfileFormFold
      id="services"
      value={listOf(offered) || t('Not set')}
      about={ABOUT.services.id}
      saved={serviceProfileValues(me)}
      title={t('Service profile')}
      description={t('What task creators see when they browse doers.')}
      saveLabel={t('Save Services')}
      incomplete={({ services }) => !isComplete(services) && t('Each service needs a category and a rate.')}
    >
      {(form) => (
        <>
          <ServiceRows form={form} />
          <ChipGroup<string>
            label={t('Availability')}
            options={choicesOf(AVAILABILITY)}
            {...form.field('availability')}
          />
          <ChipGroup<string>
            label={t('Qualifications')}
            hint={t('Self-declared: shown as your own statement, not as verified.')}
            options={choicesOf(QUALIFICATIONS)}
            {...form.field('qualifications')}
          />
        </>
      )}
    </ProfileFormFold>
  );
}
