import { shown, type RowOf } from '../../kernel/row';
import type { Category } from '../../values/categories/categories';
import { terms } from '../../values/input/options';
import type { Cents } from '../../values/money/money';

export const EXPERIENCE = terms('experience', ['Less than 1 year', '1-2 years', '3-5 years', '5+ years'], {
  beginner: 'Less than 1 year',
  intermediate: '3-5 years',
  advanced: '5+ years',
  expert: '5+ years',
  'Beginner (0-1 years)': 'Less than 1 year',
  'Intermediate (2-5 years)': '3-5 years',
  'Advanced (5-10 years)': '5+ years',
  'Expert (10+ years)': '5+ years',
});

export const AVAILABILITY = terms('availability', ['Weekdays', 'Weekends', 'Evenings', 'Emergency/ASAP']);

export const QUALIFICATIONS = terms(
  'qualification',
  [
    'Background checked',
    'Highly rated',
    'Same day service',
    'Insured',
    'Have reliable vehicle',
    'Own tools',
    'Licensed professional',
    'Bonded',
  ],
  { 'Background check completed': 'Background checked' },
);

/** Self-declared, on a profile or a bid. */
export type Qualification = (typeof QUALIFICATIONS.labels)[number];

export interface Service {
  category: Category;
  /** For an hour. */
  rate: Cents;
  experience: (typeof EXPERIENCE.labels)[number] | '';
  description: string;
}

export const SERVICE_FIELDS = {
  services: shown<Service[]>([]),
  availability: shown<(typeof AVAILABILITY.labels)[number][]>([]),
  qualifications: shown<Qualification[]>([]),
};

export type ServiceProfile = RowOf<typeof SERVICE_FIELDS>;
