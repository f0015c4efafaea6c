import type { Service, ServiceProfile } from '../../../shared/people/services';
import { typedMoney } from '../../parts/form-values';
import { BLANK_SERVICE, type ServiceValues } from '../../parts/service-rows';

export interface ServiceProfileValues {
  services: ServiceValues[];
  availability: string[];
  qualifications: string[];
}

const serviceValues = ({ category, rate, experience, description }: Service): ServiceValues => ({
  category,
  rate: typedMoney(rate),
  experience,
  description,
});

export const serviceProfileValues = ({
  services,
  availability,
  qualifications,
}: ServiceProfile): ServiceProfileValues => ({
  services: services.length ? services.map(serviceValues) : [BLANK_SERVICE],
  availability,
  qualifications,
});

export const isFilledIn = ({ category, rate }: ServiceValues) => category !== '' && rate.trim() !== '';
