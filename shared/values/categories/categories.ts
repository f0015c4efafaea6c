import { options } from '../input/options';

export const CATEGORIES = options(
  [
    'Escrow Services',
    'Mortgage & Lending',
    'Home Inspection',
    'Contractors',
    'Home Appraisal',
    'Real Estate Photography',
    'Property Management',
    'Title Services',
    'Home Staging',
    'Delivery',
    'Home Services',
    'Digital Services',
    'Moving & Labor',
    'Personal Assistant',
    'Tech Support',
    'Cleaning',
    'Handyman',
    'Pet Care',
    'Tutoring',
    'Photography',
    'Design',
    'Writing',
    'Administrative',
    'Other',
  ],
  {
    'Property Inspection': 'Home Inspection',
    'Delivery & Errands': 'Delivery',
    'Home & Garden': 'Home Services',
    'Tutoring & Education': 'Tutoring',
    Creative: 'Design',
  },
);

export type Category = (typeof CATEGORIES.labels)[number];
