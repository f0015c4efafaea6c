import { installPackages } from './install-packages.mjs';
import { stopWithParent } from './run.mjs';

stopWithParent();
await installPackages({ tools: true });

// Imported only now, as they need the packages.
const { register } = await import('tsx/esm/api');
register();
await import('./dev/servers');
