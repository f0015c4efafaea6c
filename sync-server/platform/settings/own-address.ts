import type { Settings } from './settings';

export const listeningUrl = ({ HOST }: Settings, port: number) =>
  `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${port}`;

/** A link to print for the operator. Browsers will not open the address that means "every interface". */
export function linkTo({ PUBLIC_URL }: Settings, listening: string, path: string): string {
  return new URL(path, PUBLIC_URL ?? listening.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//localhost:')).href;
}
