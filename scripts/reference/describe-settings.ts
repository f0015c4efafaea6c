import type { ZodType } from 'zod';
import { SETTINGS_BY_SUBJECT } from '../../sync-server/platform/settings/settings';
import { code, page, table } from './markdown';

function row([name, schema]: [string, ZodType]) {
  if (!schema.description) throw new Error(`Describe the setting ${name}.`);
  const unset = (schema.parse(undefined) as string | number | boolean | string[] | undefined)?.toString();
  return [code(name), unset ? code(unset) : '', schema.description];
}

export const describeSettings = () =>
  page(
    '# Settings',
    `Settings are environment variables, and an empty one is unset. A bad one stops the start with a message that names it.
One that is also in [Admin → Settings](marketplace.md) locks its field there while it is set. [Outside services](services.md) says how
to set each of those up. \`npm run openapi\` writes this page from the settings' definitions.`,
    ...Object.entries(SETTINGS_BY_SUBJECT).flatMap(([subject, settings]) => [
      `## ${subject}`,
      table(['Variable', 'Default', 'Meaning'], Object.entries<ZodType>(settings).map(row)),
    ]),
  );
