// Redraws web/public/icons from the logo. Run with: npx tsx scripts/generate/make-icons.ts
import { writeFile } from 'node:fs/promises';
import { drawIcon, ICONS } from '../../shared/values/site/icons';
import { DEFAULT_SITE } from '../../shared/values/site/site';
import { iconPng } from '../../sync-server/modules/brand/pictures';

const folder = new URL('../../web/public/icons/', import.meta.url);

await writeFile(new URL('favicon.svg', folder), drawIcon(DEFAULT_SITE));
for (const [name, icon] of ICONS) await writeFile(new URL(name, folder), await iconPng(DEFAULT_SITE, icon));
