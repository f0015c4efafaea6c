import { terms } from '../input/options';

/** Those most spoken at home in the US, by their BCP 47 codes. */
export const SPOKEN_LANGUAGES = terms('language', [
  ...(['am', 'ar', 'bn', 'de', 'en', 'es', 'fa', 'fil', 'fr', 'gu', 'hi', 'hmn', 'ht', 'it', 'ja'] as const),
  ...(['ko', 'pa', 'pl', 'pt', 'ru', 'so', 'ta', 'te', 'uk', 'ur', 'vi', 'yue', 'zh'] as const),
]);

export type SpokenLanguage = (typeof SPOKEN_LANGUAGES.labels)[number];
