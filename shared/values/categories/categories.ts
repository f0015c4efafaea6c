import { terms } from '../input/options';

/** A code is its English name but for case and punctuation, so `find` knows that name too. */
export const CATEGORIES = terms(
  'category',
  [
    'escrow-services',
    'mortgage-and-lending',
    'home-inspection',
    'contractors',
    'home-appraisal',
    'real-estate-photography',
    'property-management',
    'title-services',
    'home-staging',
    'delivery',
    'home-services',
    'digital-services',
    'moving-and-labor',
    'personal-assistant',
    'tech-support',
    'cleaning',
    'handyman',
    'pet-care',
    'tutoring',
    'photography',
    'design',
    'writing',
    'administrative',
    'other',
  ],
  {
    'Property Inspection': 'home-inspection',
    'Delivery & Errands': 'delivery',
    'Home & Garden': 'home-services',
    'Tutoring & Education': 'tutoring',
    Creative: 'design',
  },
);

export type Category = (typeof CATEGORIES.labels)[number];
