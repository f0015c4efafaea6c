import type { Service, ServiceProfile } from '../../../shared/domain/people/services';
import { DeclaredQualifications } from '../../domain/people/standing';
import { TitledSection } from '../../ui/titled-section';
import { formatMoney } from '../../words/formats';
import { listOf } from '../../words/lists';
import { categoryName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { termName, termNames } from '../../words/terms';

function ServiceRow({ service }: { service: Service }) {
  return (
    <li>
      <div className="flex items-baseline justify-between gap-4">
        <h3 className="font-semibold">{categoryName(service.category)}</h3>
        <p className="shrink-0 text-sm text-muted">
          {rich('{rate} / hour', {
            rate: (
              <span className="text-lg font-bold text-brand tabular-nums">{formatMoney(service.rate)}</span>
            ),
          })}
        </p>
      </div>
      {service.experience && (
        <p className="text-sm text-muted">
          {t('Experience: {experience}', { experience: termName('experience', service.experience) })}
        </p>
      )}
      {service.description && (
        <p dir="auto" className="mt-1.5 whitespace-pre-line">
          {service.description}
        </p>
      )}
    </li>
  );
}

export function ProfileServices({ card }: { card: ServiceProfile }) {
  const { services, availability, qualifications } = card;
  return (
    <TitledSection title={t('Services')} description={!services.length && t('No services listed yet')}>
      <div className="flex flex-col gap-3 empty:hidden">
        {services.length > 0 && (
          <ul className="flex flex-col gap-3">
            {services.map((service, index) => (
              <ServiceRow key={index} service={service} />
            ))}
          </ul>
        )}
        {availability.length > 0 && (
          <div>
            <h3 className="text-sm text-muted">{t('Availability')}</h3>
            <p className="font-medium">{listOf(termNames('availability', availability))}</p>
          </div>
        )}
        {qualifications.length > 0 && (
          <div>
            <h3 className="mb-1.5 text-sm text-muted">{t('Qualifications (self-declared)')}</h3>
            <DeclaredQualifications qualifications={qualifications} />
          </div>
        )}
      </div>
    </TitledSection>
  );
}
