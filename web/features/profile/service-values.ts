import {
  BLANK_SERVICE,
  isBlankService,
  serviceValues,
  type ServiceValues,
} from '../../../shared/domain/people/service-changes';
import type { ServiceProfile } from '../../../shared/domain/people/services';

export interface ServiceProfileValues {
  services: ServiceValues[];
  availability: string[];
  qualifications: string[];
}

export const serviceProfileValues = ({
  services,
  availability,
  qualifications,
}: ServiceProfile): ServiceProfileValues => ({
  services: services.length ? services.map(serviceValues) : [BLANK_SERVICE],
  availability,
  qualifications,
});

/** Every row has a category and a rate, or else the one row that always stays is blank. */
export const isComplete = (rows: ServiceValues[]) =>
  rows.every(({ category, rate }) => category !== '' && rate.trim() !== '') ||
  (rows.length === 1 && rows.every(isBlankService));
