import type { Service, ServiceProfile } from '../../../shared/people/services';
import { typedMoney } from '../../parts/form-values';

/** A service as typed. */
export type ServiceValues = Record<keyof Service, string>;

export interface ServiceProfileValues {
  services: ServiceValues[];
  availability: string[];
  qualifications: string[];
}

export const BLANK_SERVICE: ServiceValues = { category: '', rate: '', experience: '', description: '' };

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
