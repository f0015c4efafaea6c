import type { Service, ServiceProfile } from '../../../shared/domain/people/services';
import { DeclaredQualifications } from '../../domain/people/standing';
import { Card } from '../../ui/card';
import { Section } from '../../ui/section';
import { formatMoney } from '../../words/formats';
import { listOf } from '../../words/lists';
import { categoryName } from '../../words/names';
import { rich } from '../../words/rich';
import { t } from '../../words/t';
import { termName, termNames } from '../../words/terms';

function ServiceRow({ service }: { service: Service }) {
  return (
    <li className="p-4 sm:px-5">
      <div className="flex items-baseline justify-between gap-4">
        <h3 className="font-bold">{categoryName(service.category)}</h3>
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
    <Section title={t('Services')} description={!services.length && t('No services listed yet')}>
      <Card flush className="divide-y empty:hidden">
        {services.length > 0 && (
          <ul className="divide-y">
            {services.map((service, index) => (
              <ServiceRow key={index} service={service} />
            ))}
          </ul>
        )}
        {availability.length > 0 && (
          <div className="p-4 sm:px-5">
            <h3 className="text-sm text-muted">{t('Availability')}</h3>
            <p className="font-medium">{listOf(termNames('availability', availability))}</p>
          </div>
        )}
        {qualifications.length > 0 && (
          <div className="p-4 sm:px-5">
            <h3 className="mb-1.5 text-sm text-muted">{t('Qualifications (self-declared)')}</h3>
            <DeclaredQualifications qualifications={qualifications} />
          </div>
        )}
      </Card>
    </Section>
  );
}
