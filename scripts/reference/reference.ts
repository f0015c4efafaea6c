import { describeApi } from './describe-api';
import { describeCalls } from './describe-calls';
import { describeSettings } from './describe-settings';
import { describeSizes } from './describe-sizes';

/** The generated files of the manual, and what gives each one's text. */
export const REFERENCE = {
  'docs/openapi.json': describeApi,
  'docs/integrating/calls.md': describeCalls,
  'docs/operating/settings.md': describeSettings,
  'docs/using/limits.md': describeSizes,
};
