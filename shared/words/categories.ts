import type { Category } from '../values/categories/categories';
import { msg, type Message } from '../values/words/message';

/** Apart from the other terms, since the first screen needs only these. */
export const CATEGORY_NAMES: Record<Category, Message> = {
  'escrow-services': msg('category::Escrow Services'),
  'mortgage-and-lending': msg('category::Mortgage & Lending'),
  'home-inspection': msg('category::Home Inspection'),
  contractors: msg('category::Contractors'),
  'home-appraisal': msg('category::Home Appraisal'),
  'real-estate-photography': msg('category::Real Estate Photography'),
  'property-management': msg('category::Property Management'),
  'title-services': msg('category::Title Services'),
  'home-staging': msg('category::Home Staging'),
  delivery: msg('category::Delivery'),
  'home-services': msg('category::Home Services'),
  'digital-services': msg('category::Digital Services'),
  'moving-and-labor': msg('category::Moving & Labor'),
  'personal-assistant': msg('category::Personal Assistant'),
  'tech-support': msg('category::Tech Support'),
  cleaning: msg('category::Cleaning'),
  handyman: msg('category::Handyman'),
  'pet-care': msg('category::Pet Care'),
  tutoring: msg('category::Tutoring'),
  photography: msg('category::Photography'),
  design: msg('category::Design'),
  writing: msg('category::Writing'),
  administrative: msg('category::Administrative'),
  other: msg('category::Other'),
};
